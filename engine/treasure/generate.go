package treasure

import "github.com/ninesquares/ninesquares/engine/treasure/internal/deduce"

// trials is how many times each simulated player tries a map.
const trials = 12

// generate scatters maps until one is fair and worth playing.
func (spec *mapSpec) generate(seed uint32) layout {
	d, grid := newDice(seed, spec.stream), deduce.NewGrid(spec.size)
	for {
		if l, possible := spec.scatter(grid, d); possible && (spec.overlaps == 0 || spec.grow(&l, d)) && spec.vet(&l, d) {
			return l
		}
	}
}

func (spec *mapSpec) scatter(grid *deduce.Grid, d *dice) (l layout, possible bool) {
	l = layout{grid: grid, skill: spec.skill, start: d.pick(grid.Squares), treasure: d.pick(grid.Squares)}
	if grid.Steps(l.start, l.treasure) < spec.leastSteps {
		return l, false
	}
	spec.bury(&l, grid.Near(deduce.Only(l.start)), d)
	return l, true
}

// bury leaves the kept squares as they are, and scatters the rest of the bombs afresh.
func (spec *mapSpec) bury(l *layout, kept deduce.Set, d *dice) {
	l.bombs &= kept
	kept |= deduce.Only(l.treasure)
	for l.bombs.Count() < spec.bombs {
		l.bombs |= deduce.Only(d.roll(spec.size*spec.size)) &^ kept
	}
}

// vet sets a map's par and guesses, and reports whether to keep it.
func (spec *mapSpec) vet(l *layout, d *dice) bool {
	var solved bool
	if l.par, solved = l.simulate(spec.skill, spec.mostPar, (*deduce.Knowledge).Best); !solved || l.par < spec.leastPar {
		return false
	}
	l.guesses = l.par + spec.spareGuesses
	squares := l.grid.Squares.Count()
	if _, tooPlain := l.simulate(spec.skill-1, squares, (*deduce.Knowledge).Best); tooPlain {
		return false
	}
	wins := func(skill deduce.Skill, digs int, p player) (wins int) {
		for range trials {
			if _, won := l.simulate(skill, digs, p); won {
				wins++
			}
		}
		return wins
	}
	return wins(spec.skill, l.guesses, d.careful) == trials &&
		wins(deduce.Zeros, squares, d.reckless) < trials/2 &&
		wins(spec.skill, l.guesses, d.aimless) < trials/2
}
