package deduce

// Safe reports whether a square has a bomb in no layout that fits the clues, on a map with so many bombs in all.
// Unlike Knowledge it is complete: whatever can be proven from those, it proves.
func (c *Clues) Safe(square, total int) bool {
	var known Knowledge
	if known.Learn(c, TwoClues); known.Safe.Has(square) {
		return true
	}
	bombs := known.Bombs | Only(square)
	return !c.allows(bombs, c.Grid.Squares&^known.Safe&^bombs, total)
}

// allows reports whether some of the open squares can be added to bombs so that every number is true.
func (c *Clues) allows(bombs, open Set, total int) bool {
	left, treasure := total-bombs.Count(), c.fitting&^bombs
	if left < 0 || treasure == 0 {
		return false
	}
	// The tree with the fewest open neighbours is the quickest to go wrong.
	var tightest Set
	for tree := range c.Dug.All {
		around := c.Grid.Around(tree)
		lacking, room := int(c.bombs[tree])-(around&bombs).Count(), around&open
		if lacking < 0 || lacking > room.Count() {
			return false
		}
		if room != 0 && (tightest == 0 || room.Count() < tightest.Count()) {
			tightest = room
		}
	}
	if tightest == 0 { // The rest touch no tree, and one may have to be kept for the treasure.
		return left < open.Count() || left == open.Count() && treasure&^open != 0
	}
	next := Only(tightest.First())
	return c.allows(bombs, open&^next, total) || c.allows(bombs|next, open&^next, total)
}
