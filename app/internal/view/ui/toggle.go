package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A Toggle is a labelled checkbox, or a radio button if it has a Group.
type Toggle struct {
	app.Compo

	Label, Group string
	On           bool
	OnChange     func()
}

// Render draws the toggle.
func (t *Toggle) Render() app.UI {
	kind := "checkbox"
	if t.Group != "" {
		kind = "radio"
	}
	return app.Elem("label").Class("toggle", kind).Body(
		app.Input().Type(kind).Name(t.Group).Checked(t.On).OnChange(t.change),
		app.Span().Text(t.Label),
	)
}

func (t *Toggle) change(app.Context, app.Event) { t.OnChange() }
