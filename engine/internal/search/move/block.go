package move

import (
	"slices"

	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// Blocks reports whether a legal move takes a square on which, after some other move, the opponent would win.
func Blocks(p tictactoe.Position, square tictactoe.Square) bool {
	return slices.ContainsFunc(p.Legal(), func(other tictactoe.Square) bool { return LosesTo(p, other, square) })
}

// LosesTo reports whether, after a legal move, the opponent can win at once by playing answer.
func LosesTo(p tictactoe.Position, square, answer tictactoe.Square) bool {
	after := p.After(square)
	return after.Allows(answer) && after.After(answer).Outcome().Winner() == after.Turn()
}
