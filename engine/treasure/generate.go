package treasure

import "github.com/ninesquares/ninesquares/engine/treasure/internal/deduce"

// trials is how many times each simulated player tries a map.
const trials = 12

// generate scatters maps until one is fair and worth playing.
func (r *mapSpec) generate(seed uint32) layout {
	d, grid := newDice(seed, r.stream), deduce.NewGrid(r.size)
	for {
		if l, possible := r.scatter(grid, d); possible && (r.overlaps == 0 || r.grow(&l, d)) && r.vet(&l, d) {
			return l
		}
	}
}

func (r *mapSpec) scatter(grid *deduce.Grid, d *dice) (l layout, possible bool) {
	l = layout{grid: grid, skill: r.skill, start: d.pick(grid.Squares), treasure: d.pick(grid.Squares)}
	if grid.Steps(l.start, l.treasure) < r.leastSteps {
		return l, false
	}
	r.bury(&l, grid.Near(deduce.Only(l.start)), d)
	return l, true
}

// bury leaves the kept squares as they are, and scatters the rest of the bombs afresh.
func (r *mapSpec) bury(l *layout, kept deduce.Set, d *dice) {
	l.bombs &= kept
	kept |= deduce.Only(l.treasure)
	for l.bombs.Count() < r.bombs {
		l.bombs |= deduce.Only(d.roll(r.size*r.size)) &^ kept
	}
}

// vet sets a map's par and guesses, and reports whether to keep it.
func (r *mapSpec) vet(l *layout, d *dice) bool {
	var solved bool
	if l.par, solved = l.simulate(r.skill, r.mostPar, (*deduce.Knowledge).Best); !solved || l.par < r.leastPar {
		return false
	}
	l.guesses = l.par + r.spareGuesses
	squares := l.grid.Squares.Count()
	if _, tooPlain := l.simulate(r.skill-1, squares, (*deduce.Knowledge).Best); tooPlain {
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
	return wins(r.skill, l.guesses, d.careful) == trials &&
		wins(deduce.Zeros, squares, d.reckless) < trials/2 &&
		wins(r.skill, l.guesses, d.aimless) < trials/2
}
