package treasure

import (
	"fmt"

	"github.com/ninesquares/ninesquares/engine/treasure/internal/deduce"
)

// A layout is where everything lies, and how many guesses the player gets.
type layout struct {
	grid     *deduce.Grid
	treasure int
	bombs    deduce.Set
	guesses  int

	// Only a Clue Hunt has these; its par is never 0.
	start, par int
	skill      deduce.Skill
}

func newLayout(mode Mode, seed uint32) (layout, error) {
	if mode == Classic {
		return classicLayout(seed), nil
	}
	if mode.Daily() && !Date(seed).Valid() {
		return layout{}, fmt.Errorf("%d is not a date", seed)
	}
	spec, err := mode.mapSpec()
	if err != nil {
		return layout{}, err
	}
	return spec.generate(seed), nil
}

func (l *layout) hasClues() bool { return l.par > 0 }

func (l *layout) at(square int) Content {
	switch {
	case square == l.treasure:
		return Treasure
	case l.bombs.Has(square):
		return Bomb
	}
	return Tree
}

func (l *layout) numbers(tree int) (steps, bombs int) {
	return l.grid.Steps(tree, l.treasure), (l.grid.Around(tree) & l.bombs).Count()
}

// reveal is the only way from a layout to a solver.
func (l *layout) reveal(clues *deduce.Clues, tree int) {
	steps, bombs := l.numbers(tree)
	clues.Add(tree, steps, bombs)
}

func (l *layout) firstClues() deduce.Clues {
	clues := deduce.NewClues(l.grid)
	l.reveal(&clues, l.start)
	return clues
}
