// Package tictactoe holds the rules of tic-tac-toe and its variants.
// It knows nothing of who plays, how they choose a move, or how a game is shown.
package tictactoe

// Square numbers a square from 0, row by row, across the whole grid.
type Square int

// Mark is what a square holds, and names the side that put it there.
type Mark uint8

// The marks. X moves first in every variant.
const (
	Empty Mark = iota
	X
	O
)

// Other returns the opposing side's mark.
func (m Mark) Other() Mark { return [...]Mark{Empty, O, X}[m] }

// String returns "empty", "x" or "o".
func (m Mark) String() string { return [...]string{"empty", "x", "o"}[m] }

// Outcome is how a game stands.
type Outcome uint8

// The outcomes. A win shares its number with the winner's mark.
const (
	Playing Outcome = iota
	XWins
	OWins
	Draw
)

func winFor(m Mark) Outcome { return Outcome(m) }

// Winner returns the side that has won, or Empty.
func (o Outcome) Winner() Mark { return [...]Mark{Empty, X, O, Empty}[o] }

// String returns "playing", "x", "o" or "draw".
func (o Outcome) String() string { return [...]string{"playing", "x", "o", "draw"}[o] }
