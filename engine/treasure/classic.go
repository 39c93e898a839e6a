package treasure

import (
	"sync"

	"github.com/ninesquares/ninesquares/engine/treasure/internal/deduce"
)

const (
	classicSize    = 3
	classicGuesses = 5
)

var classicGrid = sync.OnceValue(func() *deduce.Grid { return deduce.NewGrid(classicSize) })

func classicLayout(seed uint32) layout {
	const squares = classicSize * classicSize
	d := newDice(seed, classicSize)
	treasure := d.roll(squares)
	bomb := (treasure + 1 + d.roll(squares-1)) % squares
	return layout{grid: classicGrid(), treasure: treasure, bombs: deduce.Only(bomb), guesses: classicGuesses}
}
