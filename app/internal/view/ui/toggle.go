package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A Toggle is a labelled checkbox, drawn as a switch.
type Toggle struct {
	app.Compo

	Label string
	// Detail, if set, is small print below the label. It is no part of the name.
	Detail   string
	On       bool
	OnChange func()
}

// Render draws the toggle.
func (t *Toggle) Render() app.UI {
	return app.Elem("label").Class("toggle").Body(
		app.Span().DataSet("detail", t.Detail).Text(t.Label),
		app.Input().Type("checkbox").Aria("label", When(t.Detail != "", t.Label)).Aria("description", t.Detail).Checked(t.On).OnChange(t.change),
	)
}

func (t *Toggle) change(app.Context, app.Event) { t.OnChange() }
