package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/view/advice"
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/position"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// shown returns what the board shows, with whatever the coach has marked on it.
func (s *Screen) shown() (tictactoe.Position, []board.Cell) {
	if l := s.Coach.Sideline(); l != nil {
		return advice.SidelineBoard(l)
	}
	p := s.Match.Position().Position
	cells := position.Cells(p)
	advice.MarkOutcomes(cells, s.Match.Hints.Outcomes())
	if hint := s.Match.Hints.Shown(); hint != nil {
		advice.Mark(cells, *hint)
	}
	return p, cells
}

func (s *Screen) board() app.UI {
	p, cells := s.shown()
	if s.explainsHint() {
		for i := range cells {
			cells[i].Closed = false // Any press returns to the game.
		}
	}
	scene := s.Frame.Scene(p, cells)
	scene.Waiting, scene.OnPress, scene.OnPreview = s.Match.ComputersTurn(), s.press, s.previewPress
	return s.Frame.Board(scene)
}

func (s *Screen) explainsHint() bool {
	return s.Coach.Sideline() != nil && s.Match.Hints.Shown() != nil
}

func (s *Screen) press(index int) {
	square := tictactoe.Square(index)
	if s.explainsHint() && square != s.Match.Hints.Shown().Square {
		s.Coach.CloseSideline() // The press was meant for a board that is only imagined.
		return
	}
	if !s.Match.ComputersTurn() {
		s.Frame.ExplainRefusal(s.Match.Position().Position, square)
	}
	s.Match.Press(square)
}

func (s *Screen) previewPress(index int) bool {
	square := tictactoe.Square(index)
	return s.Match.Allows(square) && !s.explainsHint() && s.Frame.Preview(s.Match.Position().After(square))
}

func (s *Screen) previewUndo() bool {
	return s.Match.CanUndo() && s.Frame.Preview(s.Match.Position().Rewind(s.Match.UndoPly()).Position)
}

func (s *Screen) previewReset() bool {
	return s.Frame.Preview(s.Match.Position().Rewind(s.Match.ResetPly()).Position)
}
