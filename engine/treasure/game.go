package treasure

import (
	"fmt"
	"slices"

	"github.com/ninesquares/ninesquares/engine/treasure/internal/deduce"
)

// A Game is a map and the digs made on it; all else follows from those.
type Game struct {
	layout layout
	digs   []Square
}

// New returns a hunt on the map that seed stands for in mode.
func New(mode Mode, seed uint32) (Game, error) {
	l, err := newLayout(mode, seed)
	return Game{layout: l}, err
}

// Replay returns the hunt after digs, or an error that names the first one refused
// and holds a [DigError].
func Replay(mode Mode, seed uint32, digs []Square) (Game, error) {
	game, err := New(mode, seed)
	if err != nil {
		return Game{}, err
	}
	for i, square := range digs {
		if err := game.check(square); err != nil {
			return Game{}, fmt.Errorf("move %d: %w", i+1, err)
		}
		game.digs = append(game.digs, square)
	}
	return game, nil
}

// Dig returns the hunt after square is dug.
// It leaves g unchanged, and fails with ErrOver or ErrIllegal.
func (g Game) Dig(square Square) (Game, error) {
	if g.Outcome() != Playing {
		return g, ErrOver // Unwrapped, since callers may compare it with ==.
	}
	if err := g.check(square); err != nil {
		return g, err
	}
	return Game{g.layout, append(slices.Clip(g.digs), square)}, nil
}

// Digs returns the squares dug, in order.
func (g Game) Digs() []Square { return slices.Clone(g.digs) }

// Outcome returns how the hunt stands.
func (g Game) Outcome() Outcome {
	if len(g.digs) == 0 {
		return Playing
	}
	switch last := g.layout.at(int(g.digs[len(g.digs)-1])); {
	case last == Treasure:
		return Won
	case last == Bomb:
		return Bombed
	case g.GuessesLeft() == 0:
		return OutOfGuesses
	}
	return Playing
}

// GuessesLeft returns how many more trees would end the hunt.
func (g Game) GuessesLeft() int {
	left := g.layout.guesses
	for _, square := range g.digs {
		if g.layout.at(int(square)) == Tree {
			left--
		}
	}
	return left
}

func (g Game) dug() (dug deduce.Set) {
	if g.layout.hasClues() {
		dug = deduce.Only(g.layout.start)
	}
	for _, square := range g.digs {
		dug |= deduce.Only(int(square))
	}
	return dug
}

func (g Game) reachable() deduce.Set {
	if g.layout.hasClues() {
		return g.clues().Reachable
	}
	return g.layout.grid.Squares &^ g.dug()
}
