package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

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

// IsOpen reports whether a dialog element is open.
func IsOpen(dialog app.Value) bool { return dialog.Get("open").Bool() }

// Close closes a dialog element.
func Close(dialog app.Value) { dialog.Call("close") }

// CloseDialog closes the open dialog, which gives the focus back to whatever opened it.
func CloseDialog() {
	if dialog := query("dialog[open]"); dialog.Truthy() {
		Close(dialog)
	}
}

// Click presses the element that selector finds.
func Click(selector string) { query(selector).Call("click") }

// ScrollTo brings the element that selector finds into view, if there is one.
func ScrollTo(selector string) {
	if element := query(selector); element.Truthy() {
		element.Call("scrollIntoView", object{"block": "nearest"})
	}
}

// ScrollToTop shows the top of the page.
func ScrollToTop() { app.Window().Call("scrollTo", 0, 0) }

// OnReturn calls f when the network comes back, or the player does.
func OnReturn(f func()) {
	returned := callback(func(app.Value) {
		if !document().Get("hidden").Bool() {
			f()
		}
	})
	for _, event := range []string{"online", "focus", "visibilitychange"} {
		app.Window().Call("addEventListener", event, returned)
	}
}

// OnViewChange calls f when InView may have changed, which is also just before a reload.
func OnViewChange(f func()) {
	document().Call("addEventListener", "visibilitychange", callback(func(app.Value) { f() }))
}

// CentreInList scrolls the list that holds what selector finds, and nothing else, to put that in its middle.
func CentreInList(selector string) {
	if item := query(selector); item.Truthy() {
		list := item.Get("parentElement")
		list.Set("scrollTop", item.Get("offsetTop").Int()-(list.Get("clientHeight").Int()-item.Get("offsetHeight").Int())/2)
	}
}

// Navigate goes to an address, as a press on a link from elsewhere would.
func Navigate(address string) { app.Window().Get("location").Call("assign", address) }

// Origin returns the scheme and host of the page's address.
func Origin() string { return app.Window().Get("location").Get("origin").String() }

// InView reports whether the page is on the screen, and not in a tab behind another.
func InView() bool { return !document().Get("hidden").Bool() }

// Reloaded reports whether the page was loaded by Reload, Back or Forward, and not by a link.
func Reloaded() bool {
	visit := app.Window().Get("performance").Call("getEntriesByType", "navigation").Index(0)
	return visit.Truthy() && visit.Get("type").String() != "navigate"
}
