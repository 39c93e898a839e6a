package treasure

import "github.com/ninesquares/ninesquares/engine/treasure/internal/deduce"

// Guided returns a Clue Hunt on a small map that is laid out for teaching. It belongs to no Mode.
//
//	S . . .
//	. . . .
//	. . * $
//	. . . .
func Guided() Game {
	return Game{layout: layout{
		grid: deduce.NewGrid(4), start: 0, treasure: 11, bombs: deduce.Only(10),
		par: 5, guesses: 9, skill: deduce.OneClue,
	}}
}

// BesideAZero reports whether square touches a tree that has no bombs around it, and so is safe.
func (v View) BesideAZero(square Square) bool {
	for tree, tile := range v.Tiles {
		if tile.Steps > 0 && tile.Bombs == 0 && v.grid.Around(tree).Has(int(square)) {
			return true
		}
	}
	return false
}
