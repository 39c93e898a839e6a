package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
)

// A Card is one choice in a dialog: a picture, a name and perhaps a note. A press closes the dialog,
// unless the card is one of several choices that are made together.
type Card struct {
	app.Compo

	Title       string
	Picture     func() app.UI
	Chosen      bool
	KeepsDialog bool
	// Note is no part of the name.
	Note    string
	OnPress func()
}

// Render draws the card.
func (c *Card) Render() app.UI {
	return app.Button().Type("button").Class("card").Aria("current", c.Chosen).
		Aria("label", When(c.Note != "", c.Title)).Aria("description", c.Note).DataSet("note", c.Note).OnClick(c.press).Body(
		c.Picture(),
		app.Elem("b").Text(c.Title),
	)
}

func (c *Card) press(app.Context, app.Event) {
	c.OnPress()
	if !c.KeepsDialog {
		browser.CloseDialog()
	}
}
