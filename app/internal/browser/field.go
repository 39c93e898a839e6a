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
