package game

import (
	"github.com/ninesquares/ninesquares/engine/tictactoe"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// A Puzzle is a position in which the side to move is said to win in Win of its own moves.
type Puzzle struct {
	Start tictactoe.Game
	Win   int
	// Day is set on a puzzle of the day.
	Day treasure.Date
}
