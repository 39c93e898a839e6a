package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// SetTitle names the page in the tab and the history.
func SetTitle(title string) { document().Set("title", title) }

// SetHook sets a data attribute of the html element, or with "" removes it.
func SetHook(name, value string) {
	dataset := document().Get("documentElement").Get("dataset")
	if value == "" {
		dataset.Delete(name)
	} else {
		dataset.Set(name, value)
	}
}

// SetStyle gives a number to the style sheet, as a custom property of the element that selector finds.
// The page's security policy allows this, though not a style attribute.
func SetStyle(selector, property string, value int) {
	if element := query(selector); element.Truthy() {
		element.Get("style").Call("setProperty", property, value)
	}
}

// ShowModal opens a dialog element.
func ShowModal(dialog app.Value) { dialog.Call("showModal") }

// CloseDialog closes the open dialog, which gives the focus back to whatever opened it.
func CloseDialog() {
	if dialog := query("dialog[open]"); dialog.Truthy() {
		dialog.Call("close")
	}
}

// Click presses the element that selector finds.
func Click(selector string) { query(selector).Call("click") }

// SetFieldValue makes a field hold value. A field that already does is left alone.
func SetFieldValue(field app.Value, value string) {
	if field.Get("value").String() != value {
		field.Set("value", value)
	}
}

// ScrollTo brings the element that selector finds into view, if there is one.
func ScrollTo(selector string) {
	if element := query(selector); element.Truthy() {
		element.Call("scrollIntoView", object{"block": "nearest"})
	}
}
