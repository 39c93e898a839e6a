package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
)

// An Option is one choice of a Select, or of Segments.
type Option struct {
	Value, Label string
	// Language is the Label's, if that is not the page's.
	Language string
}

// A Select is a native drop-down list, which lies unseen over a drawing, its label and a caption.
type Select struct {
	app.Compo

	ID, Label, Value string
	Art, Caption     string
	Options          []Option
	OnChange         func(string)
}

// Render draws the list.
func (s *Select) Render() app.UI {
	options := make([]app.UI, len(s.Options))
	for i, option := range s.Options {
		item := app.Elem("option").Attr("value", option.Value).Attr("selected", option.Value == s.Value)
		if option.Language != "" {
			item = item.Attr("lang", option.Language)
		}
		options[i] = item.Text(option.Label)
	}
	return app.Div().Class("select").Body(
		app.Elem("select").ID(s.ID).Aria("label", s.Label).OnChange(s.change).Body(options...),
		app.P().Aria("hidden", true).Body(Art(s.Art), app.Span().Text(s.Label), app.Elem("b").Text(s.Caption), Icon("down")),
	)
}

func (s *Select) change(_ app.Context, event app.Event) { s.OnChange(browser.FieldValue(event)) }
