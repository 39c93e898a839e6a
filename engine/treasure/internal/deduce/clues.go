// Package deduce reasons about a Clue Hunt. It is given Clues and nothing
// else, so it cannot peek: it has no way to name what is hidden.
package deduce

// Clues is what the player can see: the trees dug so far, and their numbers.
type Clues struct {
	Grid *Grid
	Dug  Set
	// Reachable holds the squares that may be dug next.
	Reachable Set
	// fitting holds the squares that are the right number of steps from every tree.
	fitting Set
	bombs   [maxSquares]uint8
}

// NewClues returns the clues of a map on which nothing is dug.
func NewClues(grid *Grid) Clues { return Clues{Grid: grid, fitting: grid.Squares} }

// Add records a tree, with its steps to the treasure and the bombs around it.
func (c *Clues) Add(square, steps, bombs int) {
	c.Dug |= Only(square)
	c.Reachable = (c.Reachable | c.Grid.Ring(square, 1)) &^ c.Dug
	c.fitting &= c.Grid.Ring(square, steps)
	c.bombs[square] = uint8(bombs)
}

// WithoutSteps returns the clues as they are to someone who reads only the bomb counts.
func (c *Clues) WithoutSteps() Clues {
	counts := *c
	counts.fitting = c.Grid.Squares
	return counts
}
