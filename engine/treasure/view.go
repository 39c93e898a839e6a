package treasure

import (
	"slices"

	"github.com/ninesquares/ninesquares/engine/treasure/internal/deduce"
)

// A View is what the player can see. It holds nothing that is still hidden.
type View struct {
	// Size is the number of squares along a side.
	Size        int
	Tiles       []Tile
	GuessesLeft int
	Outcome     Outcome
	// Digs counts the player's digs. Par is how many a solver takes, or 0 on a map without clues.
	Digs, Par int

	grid *deduce.Grid
}

// A Tile is one square of a View.
type Tile struct {
	// Content is Hidden until the square is dug or the hunt ends.
	Content Content
	Dug     bool
	// Diggable reports whether the square may be dug next.
	Diggable bool
	// Steps to the treasure and Bombs around are set on the dug trees of a Clue Hunt, where Steps is never 0.
	Steps, Bombs int
	// WasSafe marks, after a bomb, each square that was proven safe and could have been dug instead.
	WasSafe bool
}

// View returns what the player can see.
func (g Game) View() View {
	l := &g.layout
	v := View{
		Size: l.grid.Size, Tiles: make([]Tile, l.grid.Squares.Count()), grid: l.grid,
		GuessesLeft: g.GuessesLeft(), Outcome: g.Outcome(), Digs: len(g.digs), Par: l.par,
	}
	dug, reachable, wasSafe := g.dug(), g.reachable(), g.wasSafe()
	for square := range v.Tiles {
		tile := &v.Tiles[square]
		tile.Dug, tile.WasSafe = dug.Has(square), wasSafe.Has(square)
		tile.Diggable = reachable.Has(square) && v.Outcome == Playing
		if tile.Dug || v.Outcome != Playing {
			tile.Content = l.at(square)
		}
		if tile.Dug && tile.Content == Tree && l.hasClues() {
			tile.Steps, tile.Bombs = l.numbers(square)
		}
	}
	return v
}

// HasClues reports whether the map is a Clue Hunt's.
func (v View) HasClues() bool { return v.Par > 0 }

// OutOfReach reports whether a Clue Hunt in play can no longer be won: every
// tree is more steps from the treasure than there are guesses left.
func (v View) OutOfReach() bool {
	near := func(tile Tile) bool { return tile.Steps > 0 && tile.Steps <= v.GuessesLeft }
	return v.HasClues() && v.Outcome == Playing && !slices.ContainsFunc(v.Tiles, near)
}

// SpokenOf returns the squares that a tree's numbers refer to: those that are
// its number of steps away, and those around it. Both are empty for any other square.
func (v View) SpokenOf(tree Square) (ring, around []Square) {
	if tree < 0 || int(tree) >= len(v.Tiles) || v.Tiles[tree].Steps == 0 {
		return nil, nil
	}
	return squaresOf(v.grid.Ring(int(tree), v.Tiles[tree].Steps)), squaresOf(v.grid.Around(int(tree)))
}

// Counted reports whether a square is among those around some number on show.
func (v View) Counted(square Square) bool {
	for tree := range v.grid.Around(int(square)).All {
		if v.Tiles[tree].Steps > 0 {
			return true
		}
	}
	return false
}

func (g Game) wasSafe() deduce.Set {
	if !g.layout.hasClues() || g.Outcome() != Bombed {
		return 0
	}
	clues := g.clues()
	var known deduce.Knowledge
	known.Learn(&clues, g.layout.skill)
	return known.Options(&clues)
}
