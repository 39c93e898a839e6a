package treasure

import "github.com/ninesquares/ninesquares/engine/treasure/internal/deduce"

// Like a mapSpec's numbers, these decide the map behind every Expert link.
const (
	// spread is how many digs apart par and the careful runs may end.
	spread = 2
	// mostTries is how many digs are tried before a start and a treasure are given up.
	mostTries = 600
	// longestRun is more than any par.
	longestRun = 24
)

// A parRun is par's hunt so far, with a tally of what it took.
type parRun struct {
	clues deduce.Clues
	// known is all that follows from the clues. The others lag behind it: oneClue puts two clues
	// together only when a dig calls for it, and counts never reads the steps.
	known, oneClue, counts deduce.Knowledge
	// next is the dig that is chosen, and not yet made.
	next int
	// overlaps counts the digs that took two clues together.
	overlaps int
	// detoured: a dig was no nearer the treasure, as no safe one could be.
	// pinned: another square was settled only by knowing where the treasure is.
	detoured, pinned bool
}

// grow reshapes a map until it meets Expert's demands, and reports whether it succeeded.
//
// Too few scattered maps do, so it follows par dig by dig. When the hunt goes wrong it backs up a little,
// and scatters again only the bombs that no dug tree counts, so that the digs before still stand.
func (spec *mapSpec) grow(l *layout, d *dice) bool {
	var trail [longestRun]parRun
	trail[0] = parRun{clues: deduce.NewClues(l.grid), next: l.start}
	digs := 0
	for range mostTries {
		t := &trail[digs+1]
		*t = trail[digs]
		switch onward := t.dig(l) && spec.onCourse(t, l, digs+1); {
		case onward && t.next == l.treasure:
			if l.consistent(digs+1, d) {
				return true
			}
			digs = d.roll(digs)
		case onward:
			digs++
			continue
		}
		for digs > 0 && d.roll(2) == 0 {
			digs--
		}
		spec.bury(l, l.grid.Near(trail[digs].clues.Dug|deduce.Only(l.start)), d)
	}
	return false
}

// onCourse reports whether a parRun can still be expected to meet every demand, counting its next dig among digs.
// It must keep up a pace of one overlap in two steps, so that no time goes on hunts that would need them all at the end.
func (spec *mapSpec) onCourse(t *parRun, l *layout, digs int) bool {
	steps := l.grid.Steps(t.next, l.treasure)
	return digs+steps <= spec.mostPar && spec.overlaps-t.overlaps <= steps/2 &&
		(steps > 1 || t.detoured && t.pinned && digs+steps >= spec.leastPar)
}

// dig makes the next dig and chooses another, and reports whether there was one to choose.
func (t *parRun) dig(l *layout) (found bool) {
	l.reveal(&t.clues, t.next)
	t.known.Learn(&t.clues, l.skill)
	if t.next, found = t.known.Best(&t.clues); !found || t.next == l.treasure {
		return found
	}
	t.detoured = t.detoured || choiceOf(t.next, &t.known, &t.clues) == Detour
	t.pinned = t.pinned || t.needsSteps(l)
	t.oneClue.Learn(&t.clues, deduce.OneClue)
	if !t.oneClue.Safe.Has(t.next) {
		t.oneClue = t.known
		t.overlaps++
	}
	return true
}

// needsSteps reports whether a square besides the treasure's is known that the bomb counts alone leave open.
func (t *parRun) needsSteps(l *layout) bool {
	// Until a tree touches the treasure, nothing can follow from its being safe.
	if l.grid.Around(l.treasure)&t.clues.Dug == 0 {
		t.counts = t.known
		t.counts.Safe &^= deduce.Only(l.treasure)
		return false
	}
	clues := t.clues.WithoutSteps()
	t.counts.Learn(&clues, l.skill)
	return (t.known.Safe|t.known.Bombs)&^t.counts.Safe&^t.counts.Bombs&^deduce.Only(l.treasure) != 0
}

// consistent reports whether careful runs all end close to par and to each other, however their ties fall.
func (l *layout) consistent(par int, d *dice) bool {
	least, most := par, par
	for range trials {
		digs, won := l.simulate(l.skill, least+spread, d.careful)
		least, most = min(least, digs), max(most, digs)
		if !won || most-least > spread {
			return false
		}
	}
	return true
}
