package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/board"
	"github.com/ninesquares/ninesquares/app/internal/match"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func (s *Screen) board() app.UI {
	p := s.Table.Game().Position
	b := &board.Board{
		Label:    p.Variant().Name() + " board",
		Class:    "turn-" + p.Turn().String(),
		Size:     p.Variant().Size(),
		Cells:    cells(p),
		Waiting:  s.Table.Thinking(),
		Numbered: s.Settings.Numbers,
		Overlay:  func() []app.UI { return s.overlay(p) },
		OnPress:  s.press,
	}
	if p.Variant().Nested() {
		b.Class += " nested"
		b.OnPoint = func(pointed board.Pointed) { s.pointed = pointed }
	}
	return b
}

func (s *Screen) press(index int) {
	square, p := tictactoe.Square(index), s.Table.Game().Position
	if fading, found := p.Fading(); !s.Table.Thinking() && !p.Over() && !p.Allows(square) {
		switch {
		case found && fading == square:
			s.Host.Remark("That mark goes after your move. Pick an empty square.")
		case p.Variant().Nested():
			s.Host.Remark("Pick an empty square in " + whereToPlay(p) + ".")
		}
	}
	s.Table.Press(square)
}

func cells(p tictactoe.Position) []board.Cell {
	cells := make([]board.Cell, p.Variant().Squares())
	for square := range tictactoe.Square(len(cells)) {
		mark, cell := p.At(square), &cells[square]
		*cell = board.Cell{Mark: mark.String(), Words: "empty", Closed: !p.Allows(square)}
		if mark != tictactoe.Empty {
			cell.Art, cell.Words = mark.String(), match.Letter(mark)
		}
		if p.Variant().Nested() {
			nest(cell, p, square)
		}
	}
	note := func(square tictactoe.Square, class, words string) {
		cells[square].Class += " " + class
		cells[square].Words += ", " + words
	}
	if square, found := p.Last(); found {
		note(square, "last", "last move")
	}
	if square, found := p.Fading(); found {
		note(square, "fading", "about to vanish")
	}
	for _, square := range p.Line() {
		note(square, "in-line", "on the line")
	}
	return cells
}

func (s *Screen) overlay(p tictactoe.Position) []app.UI {
	var parts []app.UI
	if p.Variant().Nested() {
		parts = append(parts, s.zones(p))
	}
	for _, line := range struck(p) {
		parts = append(parts, board.Strike(p.Variant().Size(), line))
	}
	if winner := p.Outcome().Winner(); winner != tictactoe.Empty && !s.Table.Player(winner).Computer {
		parts = append(parts, ui.Confetti())
	}
	return parts
}

// struck returns the line that decided the game, if one did.
func struck(p tictactoe.Position) []board.Line {
	squares := p.Line()
	if len(squares) == 0 {
		return nil
	}
	return []board.Line{{From: int(squares[0]), To: int(squares[len(squares)-1])}}
}
