package treasure

const (
	classicSize    = 3
	classicGuesses = 5
)

func classicLayout(seed uint32) layout {
	const squares = classicSize * classicSize
	d := newDice(seed, classicSize)
	treasure := d.roll(squares)
	bomb := (treasure + 1 + d.roll(squares-1)) % squares
	return layout{size: classicSize, treasure: Square(treasure), bombs: 1 << bomb, guesses: classicGuesses}
}
