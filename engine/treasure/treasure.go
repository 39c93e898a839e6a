// Package treasure holds the rules of Treasure Hunt. A Game knows where
// everything lies; a View is all that a player is given.
package treasure

// Square numbers a square from 0, row by row.
type Square int

// Content is what a square is known to hold.
type Content uint8

// The contents.
const (
	Hidden Content = iota
	Tree
	Treasure
	Bomb
)

// String returns "hidden", "tree", "treasure" or "bomb".
func (c Content) String() string { return [...]string{"hidden", "tree", "treasure", "bomb"}[c] }

// Outcome is how a hunt stands.
type Outcome uint8

// The outcomes.
const (
	Playing Outcome = iota
	Won
	Bombed
	OutOfGuesses
)

// String returns "playing", "won", "bomb" or "out".
func (o Outcome) String() string { return [...]string{"playing", "won", "bomb", "out"}[o] }
