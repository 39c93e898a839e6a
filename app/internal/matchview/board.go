package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/board"
	"github.com/ninesquares/ninesquares/app/internal/match"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func (s *Screen) board() app.UI {
	game := s.Table.Game()
	return &board.Board{
		Label:    game.Variant().Name() + " Tic-tac-toe board",
		Class:    "turn-" + game.Turn().String(),
		Size:     game.Variant().Size(),
		Cells:    cells(game.Position, s.Table.Thinking()),
		Numbered: s.Settings.Numbers,
		Overlay:  s.overlay,
		OnPress:  func(index int) { s.Table.Press(tictactoe.Square(index)) },
	}
}

func cells(p tictactoe.Position, locked bool) []board.Cell {
	cells := make([]board.Cell, p.Variant().Squares())
	for square := range tictactoe.Square(len(cells)) {
		mark := p.At(square)
		cell := board.Cell{Mark: mark.String(), Words: "empty", Closed: locked || !p.Allows(square)}
		if mark != tictactoe.Empty {
			cell.Art, cell.Words = mark.String(), match.Letter(mark)
		}
		cells[square] = cell
	}
	for _, square := range p.Line() {
		cells[square].Class += " in-line"
		cells[square].Words += ", in the line"
	}
	return cells
}

func (s *Screen) overlay() []app.UI {
	game := s.Table.Game()
	var parts []app.UI
	for _, line := range struck(game.Position) {
		parts = append(parts, board.Strike(game.Variant().Size(), line, "side-"+game.Turn().Other().String()))
	}
	if winner := game.Outcome().Winner(); winner != tictactoe.Empty && !s.Table.Player(winner).Computer {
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
