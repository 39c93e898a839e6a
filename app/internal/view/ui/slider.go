package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
)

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
