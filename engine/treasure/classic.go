package treasure

import "github.com/ninesquares/ninesquares/engine/treasure/internal/deduce"

const (
	classicSize    = 3
	classicGuesses = 5
)

func classicLayout(seed uint32) layout {
	const squares = classicSize * classicSize
	d := newDice(seed, classicSize)
	treasure := d.roll(squares)
	bomb := (treasure + 1 + d.roll(squares-1)) % squares
	return layout{grid: deduce.NewGrid(classicSize), treasure: treasure, bombs: deduce.Only(bomb), guesses: classicGuesses}
}
