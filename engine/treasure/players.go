package treasure

import "github.com/ninesquares/ninesquares/engine/treasure/internal/deduce"

// A player is a simulated one, who chooses a dig from the clues alone, or is stuck.
type player func(*deduce.Knowledge, *deduce.Clues) (square int, found bool)

// simulate reports whether a player finds the treasure within limit digs, and in how many.
func (l *layout) simulate(skill deduce.Skill, limit int, choose player) (digs int, won bool) {
	clues := l.firstClues()
	var known deduce.Knowledge
	for digs < limit {
		known.Learn(&clues, skill)
		square, found := choose(&known, &clues)
		digs++
		if !found || l.at(square) != Tree {
			return digs, found && square == l.treasure
		}
		l.reveal(&clues, square)
	}
	return digs, false
}

// careful digs only what is proven safe, heading for where the treasure could be.
func (d *dice) careful(k *deduce.Knowledge, c *deduce.Clues) (int, bool) {
	return d.nearest(c.Grid, k.Options(c), k.Treasure)
}

// reckless heads for the treasure and ignores the bomb counts.
func (d *dice) reckless(k *deduce.Knowledge, c *deduce.Clues) (int, bool) {
	return d.nearest(c.Grid, c.Reachable, k.Treasure)
}

// aimless digs safely and ignores the steps.
func (d *dice) aimless(k *deduce.Knowledge, c *deduce.Clues) (int, bool) {
	options := k.Options(c)
	return d.pick(options), options != 0
}

// nearest picks at random among the options that are closest to any target.
func (d *dice) nearest(grid *deduce.Grid, options, targets deduce.Set) (int, bool) {
	for steps := 0; options != 0 && targets != 0; steps++ {
		var reached deduce.Set
		for target := range targets.All {
			reached |= grid.Ring(target, steps) & options
		}
		if reached != 0 {
			return d.pick(reached), true
		}
	}
	return 0, false
}
