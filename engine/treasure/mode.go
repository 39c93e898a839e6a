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
	Expert  Mode = "expert"
	// Daily is a Medium map whose seed is a Date.
	Daily Mode = "daily"
	// DailySmall and DailyExpert are a day's other two maps.
	DailySmall  Mode = "daily-small"
	DailyExpert Mode = "daily-expert"
)

// Modes lists every mode, in the order in which players meet them.
func Modes() []Mode {
	return []Mode{Classic, Small, Medium, Large, Expert, DailySmall, Daily, DailyExpert}
}

// Daily reports whether the mode has one map a day, whose seed is a Date.
func (m Mode) Daily() bool { return m.Size() != m }

// Size returns Small, Medium or Expert for a daily mode, and any other mode as it is.
func (m Mode) Size() Mode {
	switch m {
	case DailySmall:
		return Small
	case Daily:
		return Medium
	case DailyExpert:
		return Expert
	default:
		return m
	}
}

// A mapSpec is what a Clue Hunt's maps must meet. Changing any number here
// changes the map behind every link that has been shared.
type mapSpec struct {
	size, bombs int
	// leastSteps is how far the treasure is from the start, at least.
	leastSteps        int
	skill             deduce.Skill
	leastPar, mostPar int
	spareGuesses      int
	// overlaps is how often par must put two clues together. Only Expert sets it, and its maps are grown.
	overlaps int
	stream   uint64
}

func (m Mode) mapSpec() (spec mapSpec, err error) {
	switch m.Size() {
	case Small:
		spec = mapSpec{size: 5, bombs: 5, leastSteps: 4, skill: deduce.OneClue, leastPar: 6, mostPar: 9, spareGuesses: 3, stream: 5}
	case Medium:
		spec = mapSpec{size: 7, bombs: 10, leastSteps: 6, skill: deduce.OneClue, leastPar: 9, mostPar: 13, spareGuesses: 4, stream: 7}
	case Large:
		spec = mapSpec{size: 8, bombs: 14, leastSteps: 7, skill: deduce.TwoClues, leastPar: 12, mostPar: 16, spareGuesses: 4, stream: 8}
	case Expert:
		spec = mapSpec{size: 8, bombs: 16, leastSteps: 8, skill: deduce.TwoClues, leastPar: 15, mostPar: 22, spareGuesses: 4, overlaps: 3, stream: 9}
	default:
		return spec, fmt.Errorf("there is no mode %.40q; choose from classic, small, medium, large, expert, daily-small, daily, daily-expert", string(m))
	}
	if m.Daily() {
		spec.stream += dailyStreams
	}
	return spec, nil
}

// dailyStreams sets the days' maps apart, so that no link with a plain seed gives one away.
const dailyStreams = 358
