package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
)

// A Card is one choice in a dialog: a picture, a name and perhaps a sentence. A press closes the dialog,
// unless the card is one of several choices that are made together.
type Card struct {
	app.Compo

	Title, Summary string
	Picture        func() app.UI
	Chosen         bool
	KeepsDialog    bool
	// Note takes the place of Summary where the name has to be the title alone.
	Note    string
	OnPress func()
}

// Render draws the card.
func (c *Card) Render() app.UI {
	return app.Button().Type("button").Class("card").Aria("current", c.Chosen).
		Aria("label", When(c.Note != "", c.Title)).Aria("description", c.Note).DataSet("note", c.Note).OnClick(c.press).Body(
		c.Picture(),
		app.Elem("b").Text(c.Title),
		app.If(c.Summary != "", func() app.UI { return app.Span().Text(" " + c.Summary) }),
	)
}

func (c *Card) press(app.Context, app.Event) {
	c.OnPress()
	if !c.KeepsDialog {
		browser.CloseDialog()
	}
}
