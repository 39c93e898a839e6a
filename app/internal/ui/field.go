package ui

import (
	"strconv"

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
}

// OnMount fills the field.
func (f *TextField) OnMount(ctx app.Context) { f.fill(ctx) }

// OnUpdate refills the field. go-app would not: it compares values with the
// last one drawn, not with what was typed, and never sets an empty one.
func (f *TextField) OnUpdate(ctx app.Context) { f.fill(ctx) }

func (f *TextField) fill(app.Context) {
	if !f.composing {
		browser.SetFieldValue(f.JSValue(), f.Value)
	}
}

// Render draws the field.
func (f *TextField) Render() app.UI {
	return app.Input().Type("text").ID(f.ID).Aria("label", f.Label).Placeholder(f.Placeholder).ReadOnly(f.ReadOnly).
		Dir("auto").Attr("autocomplete", "off").Attr("spellcheck", "false").Attr("enterkeyhint", "done").
		OnInput(f.input).On("compositionend", f.input)
}

func (f *TextField) input(_ app.Context, event app.Event) {
	f.composing = browser.Composing(event)
	f.OnInput(browser.FieldValue(event))
}

// An Option is one choice of a Select.
type Option struct{ Value, Label string }

// A Select is a native drop-down list.
type Select struct {
	app.Compo

	ID, Label, Value string
	Options          []Option
	OnChange         func(string)
}

// Render draws the list.
func (s *Select) Render() app.UI {
	options := make([]app.UI, len(s.Options))
	for i, option := range s.Options {
		options[i] = app.Elem("option").Attr("value", option.Value).Attr("selected", option.Value == s.Value).Text(option.Label)
	}
	return app.Span().Class("select").Body(
		app.Elem("select").ID(s.ID).Aria("label", s.Label).OnChange(s.change).Body(options...),
		Icon("down"),
	)
}

func (s *Select) change(_ app.Context, event app.Event) { s.OnChange(browser.FieldValue(event)) }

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

// A Slider picks a whole number.
type Slider struct {
	app.Compo

	Label           string
	Min, Max, Value int
	OnSlide         func(int)
}

// OnMount sets the value, which go-app might set before the range and so have clamped.
func (s *Slider) OnMount(app.Context) { browser.SetFieldValue(s.JSValue(), strconv.Itoa(s.Value)) }

// Render draws the slider.
func (s *Slider) Render() app.UI {
	return app.Input().Type("range").Aria("label", s.Label).Min(s.Min).Max(s.Max).Value(s.Value).OnInput(s.slide)
}

func (s *Slider) slide(_ app.Context, event app.Event) {
	if value, err := strconv.Atoi(browser.FieldValue(event)); err == nil {
		s.OnSlide(value)
	}
}
