package reviewview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/view/advice"
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/position"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// shown returns the board after the move on show or, where there was a better one, the
// board before it with both moves marked. A sideline takes the place of either.
func (s *Screen) shown() (tictactoe.Position, []board.Cell) {
	if l := s.Coach.Sideline(); l != nil {
		return advice.SidelineBoard(l)
	}
	r := s.Review.Shown
	p := r.Board().Position
	if r.Better() == nil {
		return p, position.Cells(p)
	}
	verdict, _ := r.Verdict()
	cells := position.PlainCells(p)
	advice.Mark(cells, advice.BetterMove(verdict))
	played := &cells[r.Played()]
	*played = position.Cell(p.Turn())
	played.Note("last", words.Say("square.movePlayed"))
	return p, cells
}

func (s *Screen) board() app.UI {
	scene := s.Frame.Scene(s.shown())
	scene.Moment = s.Review.Shown.Move
	scene.OnPress, scene.OnPreview = s.press, func(int) bool { return false }
	return s.Frame.Board(scene)
}

func (s *Screen) press(index int) {
	if s.Review.Shown == nil {
		return // It has closed since the board was drawn.
	}
	p, _ := s.shown()
	s.Frame.ExplainRefusal(p, tictactoe.Square(index))
	s.Review.Try(tictactoe.Square(index))
}
