package treasure

import "fmt"

// Mode is a kind of map, by the name used in links and saves.
type Mode string

// Classic is nine squares, one treasure, one bomb and no clues.
const Classic Mode = "classic"

// A layout is where everything lies, and how many guesses the player gets.
type layout struct {
	size     int
	treasure Square
	bombs    uint64
	guesses  int
}

func newLayout(mode Mode, seed uint32) (layout, error) {
	if mode != Classic {
		return layout{}, fmt.Errorf("there is no mode %.40q", string(mode))
	}
	return classicLayout(seed), nil
}
