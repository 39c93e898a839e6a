package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

// Around draws a message with element in the place of its argument name.
func Around(key words.Key, args words.Args, name string, element app.UI) []app.UI {
	before, after := words.Around(key, name, args)
	span := func(text string) app.UI { return app.If(text != "", func() app.UI { return app.Span().Text(text) }) }
	return []app.UI{span(before), element, span(after)}
}

// When returns text if on, and otherwise "", which go-app leaves out of a class list or an element's attributes.
func When(on bool, text string) string {
	if on {
		return text
	}
	return ""
}
