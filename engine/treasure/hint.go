package treasure

import "github.com/ninesquares/ninesquares/engine/treasure/internal/deduce"

// Reason is the rule that a Step uses.
type Reason int

// The reasons.
const (
	// NoBombsAround: the square touches a tree that has no bombs around it.
	NoBombsAround = Reason(deduce.Zero)
	// BombsFound: the square touches a tree whose bombs are all accounted for.
	BombsFound = Reason(deduce.Counted)
	// BombsShared: the square touches a tree whose bombs must lie among the squares that it shares with another.
	BombsShared = Reason(deduce.Overlap)
	// MustBeTreasure: no other square can be the treasure.
	MustBeTreasure = Reason(deduce.Pinned)
)

// A Hint is a safe dig, and its proof.
type Hint struct {
	Square Square
	// Steps are the whole proof, in order. The last one proves Square safe.
	Steps []Step
	// Choice says why Square is the one to dig, rather than one of Others: the
	// other safe squares within reach that would tell or open something new.
	Choice Choice
	Others []Square
	// Treasure holds the squares that could still be the treasure.
	Treasure []Square
}

// Hint returns the dig that par would take from here, worked out from the clues
// on show. A Clue Hunt that is not over always has one.
func (g Game) Hint() (Hint, bool) {
	if !g.layout.hasClues() || g.Outcome() != Playing {
		return Hint{}, false
	}
	clues := g.clues()
	known := deduce.Explain(&clues, g.layout.skill)
	square, found := known.Best(&clues)
	return Hint{
		Square: Square(square), Steps: stepsTo(square, known, &clues), Choice: choiceOf(square, known, &clues),
		Others: squaresOf(known.Useful(&clues) &^ deduce.Only(square)), Treasure: squaresOf(known.Treasure),
	}, found
}

// clues returns what the trees dug so far say.
func (g Game) clues() deduce.Clues {
	clues := g.layout.firstClues()
	for _, square := range g.digs {
		if g.layout.at(int(square)) == Tree {
			g.layout.reveal(&clues, int(square))
		}
	}
	return clues
}

func squaresOf(set deduce.Set) (squares []Square) {
	for square := range set.All {
		squares = append(squares, Square(square))
	}
	return squares
}
