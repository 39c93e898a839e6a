package position

import (
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// markLine notes the squares of the line that decided the game.
func markLine(p tictactoe.Position, cells []board.Cell) {
	class, note := "in-line", words.Say("square.onLine")
	if p.Variant().LineLoses() {
		class, note = "in-losing-line", words.Say("square.onLosingLine")
	}
	for _, square := range p.Line() {
		cells[square].Note(class, note)
	}
}

// winningLines returns the line that won the game, if one did.
func winningLines(p tictactoe.Position) []board.Line {
	squares := p.Line()
	if len(squares) == 0 || p.Variant().LineLoses() {
		return nil
	}
	return []board.Line{{From: int(squares[0]), To: int(squares[len(squares)-1])}}
}

// WhyEnded explains an ending that the board alone does not, or returns "".
func WhyEnded(p tictactoe.Position) string {
	switch v, winner := p.Variant(), p.Outcome().Winner(); {
	case winner != tictactoe.Empty && v.LineLoses():
		return words.Say("match.lineLoses", words.Args{"mark": names.Mark(winner.Other())})
	case p.Outcome() == tictactoe.Draw && v.MoveLimit() != v.Squares():
		return words.Say("match.outOfMoves", words.Args{"n": v.MoveLimit()})
	}
	return ""
}
