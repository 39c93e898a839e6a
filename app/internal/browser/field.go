package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// ReplaceFieldValue makes a field hold value only if it still holds old, and reports whether it did.
func ReplaceFieldValue(field app.Value, old, value string) bool {
	if field.Get("value").String() != old {
		return false
	}
	if value != old { // Setting it moves the caret.
		field.Set("value", value)
	}
	return true
}

// SetFieldValue makes a field hold value. A field that already does is left alone.
func SetFieldValue(field app.Value, value string) {
	if field.Get("value").String() != value {
		field.Set("value", value)
	}
}

// FieldValue returns the value of the field that sent event.
func FieldValue(event app.Event) string { return event.Get("target").Get("value").String() }

// SelectText selects everything in the field that sent event.
func SelectText(event app.Event) { event.Get("target").Call("select") }

// Composing reports whether event comes in the middle of typing one character, as in Japanese.
func Composing(event app.Event) bool { return event.Get("isComposing").Truthy() }
