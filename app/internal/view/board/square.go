package board

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// A Cell is what one square shows.
type Cell struct {
	// Mark is the square's data-mark, and Words its content for a screen reader.
	Mark, Words string
	// Art names the drawing, which is painted in place of Character.
	Art, Character string
	Class          string
	// Figures are short texts that the style sheet draws as badges. Words has to say them too.
	Figures [2]string
	// Closed marks a square on which a press does nothing.
	Closed bool
	// Blank marks one that is not worth reading out on a large board.
	Blank bool

	starred bool
}

// Note adds to how a cell looks, and says the same to a screen reader.
func (c *Cell) Note(class, note string) {
	c.Class += " " + class
	c.Words = words.Notes(c.Words, note)
}

// Star marks the cell as the one that a hint points to.
func (c *Cell) Star() {
	c.starred, c.Blank = true, false
	c.Note("", words.Say("square.star"))
}

// A square is a component of its own so that go-app skips the ones that have not changed.
type square struct {
	app.Compo

	State squareState
}

type squareState struct {
	Cell
	index, size       int
	tabStop, numbered bool
	language          string
}

func (s *square) Render() app.UI {
	state, tabIndex := s.State, -1
	if state.tabStop {
		tabIndex = 0
	}
	if state.numbered {
		state.Note("", words.Say("square.number", words.Args{"number": state.index}))
	}
	button := app.Button().Type("button").Class("square", state.Class).TabIndex(tabIndex).
		DataSet("cell", state.index).DataSet("mark", state.Mark).DataSet("hint", ui.When(state.starred, "true")).
		Aria("label", label(state.Cell, state.index, state.size)).Aria("disabled", state.Closed)
	return app.Div().Role("gridcell").Body(button.Body(state.content()...))
}

// content begins with what lasts longest, as go-app replaces every child after one that comes or goes.
func (s squareState) content() []app.UI {
	var parts []app.UI
	if s.Character != "" {
		parts = append(parts, app.Text(s.Character))
	}
	if s.numbered {
		parts = append(parts, app.Span().Class("index").Text(s.index))
	}
	if s.Art != "" {
		parts = append(parts, ui.Art(s.Art))
	}
	for i, class := range [...]string{"figure first", "figure second"} {
		if s.Figures[i] != "" {
			parts = append(parts, app.Span().Class(class).DataSet("figure", s.Figures[i]))
		}
	}
	if s.starred {
		parts = append(parts, ui.Art("star"))
	}
	return parts
}
