package treasure

import (
	"fmt"

	"github.com/ninesquares/ninesquares/engine/treasure/internal/deduce"
)

// Mode is a kind of map, by the name used in links and saves.
type Mode string

// The modes. All but Classic are Clue Hunts.
const (
	// Classic is nine squares, one treasure, one bomb and no clues.
	Classic Mode = "classic"
	Small   Mode = "small"
	Medium  Mode = "medium"
	Large   Mode = "large"
	// Daily is a Medium map whose seed is a Date.
	Daily Mode = "daily"
)

// Modes lists every mode, in the order in which players meet them.
func Modes() []Mode { return []Mode{Classic, Small, Medium, Large, Daily} }

// A recipe is what a Clue Hunt's maps are made to. Changing any number here
// changes the map behind every link that has been shared.
type recipe struct {
	size, bombs int
	// leastSteps is how far the treasure is from the start, at least.
	leastSteps        int
	skill             deduce.Skill
	leastPar, mostPar int
	spareGuesses      int
	stream            uint64
}

func (m Mode) recipe() (recipe, error) {
	medium := recipe{size: 7, bombs: 10, leastSteps: 6, skill: deduce.OneClue, leastPar: 9, mostPar: 13, spareGuesses: 4, stream: 7}
	switch m {
	case Small:
		return recipe{size: 5, bombs: 5, leastSteps: 4, skill: deduce.OneClue, leastPar: 6, mostPar: 9, spareGuesses: 3, stream: 5}, nil
	case Medium:
		return medium, nil
	case Large:
		return recipe{size: 8, bombs: 14, leastSteps: 7, skill: deduce.TwoClues, leastPar: 12, mostPar: 16, spareGuesses: 4, stream: 8}, nil
	case Daily:
		medium.stream = 365 // So that no Medium link gives a day's map away.
		return medium, nil
	}
	return recipe{}, fmt.Errorf("there is no mode %.40q; choose from classic, small, medium, large, daily", string(m))
}
