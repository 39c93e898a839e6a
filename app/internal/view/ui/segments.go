package ui

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// Segments is a choice of one among a few, side by side. They are radio buttons.
type Segments struct {
	app.Compo

	// Name is unique in the page, and Label says to a screen reader what is being chosen.
	Name, Label string
	Options     []Option
	Value       string
	OnChange    func(value string)
}

// Render draws the segments.
func (s *Segments) Render() app.UI {
	return app.Div().Class("segments").Role("radiogroup").Aria("label", s.Label).Body(app.Range(s.Options).Slice(func(i int) app.UI {
		option := s.Options[i]
		return app.Elem("label").Body(
			app.Input().Type("radio").Name(s.Name).Value(option.Value).Checked(option.Value == s.Value).OnChange(s.change),
			app.Span().Text(option.Label),
		)
	}))
}

// Starter chooses which of two players starts.
func Starter(first, second string, secondStarts bool, onChange func(secondStarts bool)) app.UI {
	const firstValue, secondValue = "first", "second"
	return app.Div().Class("starter").Body(
		app.Span().Aria("hidden", true).Text(words.Say("setup.starter")),
		&Segments{
			Name: "starter", Label: words.Say("setup.starter"), Value: cmp.Or(When(secondStarts, secondValue), firstValue),
			Options:  []Option{{Value: firstValue, Label: first}, {Value: secondValue, Label: second}},
			OnChange: func(value string) { onChange(value == secondValue) },
		},
	)
}

func (s *Segments) change(_ app.Context, event app.Event) { s.OnChange(browser.FieldValue(event)) }
