package game

import "github.com/ninesquares/ninesquares/engine/tictactoe"

// A Puzzle is a position in which the side to move is said to win in Win of its own moves.
type Puzzle struct {
	Start tictactoe.Game
	Win   int
}
