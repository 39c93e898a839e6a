package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

// A Picker shows the present choice, and opens a dialog of cards to change it.
type Picker struct {
	app.Compo

	// Label says what is chosen, as in "Variant"; Title heads the dialog.
	ID, Label, Title string
	// Choices is called only while the dialog is open.
	Choices func() []*Card
	Chosen  string
	// Art, if set, names a drawing for the button.
	Art string
	// Below, if set, draws more choices after those.
	Below func() app.UI

	open bool
}

// Render draws the button, and the dialog if it is open.
func (p *Picker) Render() app.UI {
	return app.Div().Class("select").Body(
		app.Button().Type("button").ID(p.ID).Aria("label", words.Say("setup.chosen", words.Args{"label": p.Label, "choice": p.Chosen})).
			Aria("haspopup", "dialog").OnClick(p.show).Body(app.If(p.Art != "", func() app.UI { return Art(p.Art) }), app.Span().Text(p.Chosen)),
		Icon("down"),
		app.If(p.open, func() app.UI { return &Dialog{Title: p.Title, Content: p.cards, OnClose: func() { p.open = false }} }),
	)
}

func (p *Picker) show(app.Context, app.Event) { p.open = true }

func (p *Picker) cards() app.UI {
	cards := p.Choices()
	return app.Div().Class("dialog-body choices").Body(app.Range(cards).Slice(func(i int) app.UI { return cards[i] }), app.If(p.Below != nil, p.Below))
}
