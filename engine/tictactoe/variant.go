package tictactoe

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Variants lists every variant, in the order in which players meet them.
func Variants() []*Variant {
	return []*Variant{
		classic,
		misere,
		vanishing,
		ultimate,
		four,
		five,
		gomoku,
	}
}

// Lookup returns the variant with the given ID.
func Lookup(id string) (*Variant, error) {
	var known []string
	for _, v := range Variants() {
		if v.id == id {
			return v, nil
		}
		known = append(known, v.id)
	}
	return nil, fmt.Errorf("there is no variant %.40q; choose from %s", id, strings.Join(known, ", "))
}

// A Variant is one set of rules, with an example game, the search that plays it
// and how it is shown. Its name and help are messages in web/lang, under its ID.
type Variant struct {
	id      string
	example []Square
	size    int
	line    int
	rules   rules
	// exactLine is set if a run that is longer than line counts for nothing.
	exactLine bool
	// moveLimit, if set, ends the game in a draw after that many moves.
	moveLimit int

	search       Search
	presentation Presentation
}

// rules is what differs between variants. Positions pass by value so that
// they stay off the heap.
type rules interface {
	// open returns the squares that may be played if they are empty.
	open(p Position) squareSet
	// settle finishes the move that has just put a mark on p's last square.
	settle(p Position) Position
	// line returns the squares that decided a won game, from end to end.
	line(p Position) []Square
}

// ID returns the name used in links, saves and the protocol.
func (v *Variant) ID() string { return v.id }

// Example returns the moves of a short game that shows the variant at a glance.
func (v *Variant) Example() []Square { return slices.Clone(v.example) }

// Size returns the number of squares along a side of the grid.
func (v *Variant) Size() int { return v.size }

// Squares returns the number of squares on the grid.
func (v *Variant) Squares() int { return v.size * v.size }

// LineLength returns how many marks in a row make a line.
func (v *Variant) LineLength() int { return v.line }

// ExactLine reports whether a run of more marks than LineLength counts for nothing.
func (v *Variant) ExactLine() bool { return v.exactLine }

// LineLoses reports whether making a line loses the game.
func (v *Variant) LineLoses() bool { return v.rules == losingLine{} }

// Nested reports whether the grid is nine small boards.
func (v *Variant) Nested() bool { return v.rules == nestedBoards{} }

// MarksKept returns how many marks a side keeps on the board, or 0 if it keeps them all.
func (v *Variant) MarksKept() int {
	if v.rules == (vanishingMarks{}) {
		return marksKept
	}
	return 0
}

// MoveLimit returns the number of moves after which a game with no winner is a draw.
func (v *Variant) MoveLimit() int { return cmp.Or(v.moveLimit, v.Squares()) }

// Solved reports whether the variant is small enough for the engine to know the value of every position.
func (v *Variant) Solved() bool { return v.search == SolvedSearch }

// Search returns the search that plays the variant.
func (v *Variant) Search() Search { return v.search }

// Presentation returns how the variant is shown.
func (v *Variant) Presentation() Presentation { return v.presentation }
