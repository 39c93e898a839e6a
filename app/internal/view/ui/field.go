package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
)

// A TextField is a one-line field that comes to hold Value, whatever was typed.
type TextField struct {
	app.Compo

	ID, Label, Value, Placeholder string
	ReadOnly                      bool
	OnInput                       func(string)

	composing bool
	// known is the text that Go last read from the field, or wrote to it.
	known string
}

// OnMount fills the field.
func (f *TextField) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	f.fill()
}

// OnUpdate refills the field. go-app would not: it compares values with the
// last one drawn, not with what was typed, and never sets an empty one.
func (f *TextField) OnUpdate(app.Context) { f.fill() }

// fill leaves alone any text that Go has yet to hear of: go-app queues events,
// and a redraw that is due can run between a keystroke and its handler.
func (f *TextField) fill() {
	if !f.composing && browser.ReplaceFieldValue(f.JSValue(), f.known, f.Value) {
		f.known = f.Value
	}
}

// Render draws the field.
func (f *TextField) Render() app.UI {
	return app.Input().Type("text").ID(f.ID).Aria("label", f.Label).Placeholder(f.Placeholder).ReadOnly(f.ReadOnly).
		Dir("auto").Attr("autocomplete", "off").Attr("spellcheck", "false").Attr("enterkeyhint", "done").
		OnInput(f.input).On("compositionend", f.input)
}

func (f *TextField) input(_ app.Context, event app.Event) {
	f.composing, f.known = browser.Composing(event), browser.FieldValue(event)
	f.OnInput(f.known)
}
