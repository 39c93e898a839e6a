package puzzleview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/puzzle"
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/position"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func shown(a *puzzle.Attempt) (tictactoe.Position, []board.Cell) {
	p := a.Game.Position
	if a.State == puzzle.Judging {
		p = p.After(a.Line[0])
	} else if a.Line != nil {
		return position.Ghosts(p, a.Line, len(a.Line))
	}
	cells := position.Cells(p)
	for _, square := range a.Area {
		cells[square].Blank = false
		cells[square].Note("in-area", words.Say("square.lit"))
	}
	return p, cells
}

func (s *Screen) board() app.UI {
	a := s.Puzzles.Shown
	p, cells := shown(a)
	for i := range cells {
		cells[i].Closed = !a.Allows(tictactoe.Square(i))
	}
	b := s.Frame.Board(&position.Scene{
		Position: p, Cells: cells, Waiting: a.Waiting(), OnPress: s.press, OnPreview: s.previewPress,
		Moment: a.Step,
	})
	b.Class += ui.When(a.Line != nil && !a.Waiting(), " imagined")
	b.Ghost = a.Start.Turn().String()
	return b
}

func (s *Screen) press(index int) {
	a, square := s.Puzzles.Shown, tictactoe.Square(index)
	if a != nil && a.State == puzzle.Solving {
		s.Frame.ExplainRefusal(a.Game.Position, square)
	}
	s.Puzzles.Press(square)
}

func (s *Screen) previewPress(index int) bool {
	a, square := s.Puzzles.Shown, tictactoe.Square(index)
	return a != nil && a.State == puzzle.Solving && a.Allows(square) && s.Frame.Preview(a.Game.After(square))
}
