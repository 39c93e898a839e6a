package treasure

import (
	"slices"
	"testing"
)

func TestADailyModeTakesADateAndHidesItsMapFromPlainSeeds(t *testing.T) {
	sizes := map[Mode]Mode{DailySmall: Small, Daily: Medium, DailyExpert: Expert}
	for _, mode := range Modes() {
		size, daily := sizes[mode]
		if _, err := New(mode, 7); mode.Daily() != daily || (err != nil) != daily || daily && mode.Size() != size || !daily && mode.Size() != mode {
			t.Errorf("%s: daily %t, of size %s, and seed 7 gives %v", mode, mode.Daily(), mode.Size(), err)
		}
		for date := Date(20261225); daily && date < 20270110; date = date.Add(1) {
			if day := drawn(hunt(t, mode, uint32(date))); slices.Equal(day, drawn(hunt(t, size, uint32(date)))) {
				t.Errorf("%s with seed %d gives away %q", size, date, day)
			}
		}
	}
}
