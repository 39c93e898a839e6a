package todayview

import (
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/engine/treasure"
)

func TestKeysMoveThroughTheCalendar(t *testing.T) {
	const tuesday treasure.Date = 2026_03_31
	for _, c := range []struct {
		chord       string
		first       time.Weekday
		rightToLeft bool
		want        treasure.Date
	}{
		{"arrowright", time.Monday, false, 2026_04_01},
		{"arrowleft", time.Monday, false, 2026_03_30},
		{"arrowleft", time.Saturday, true, 2026_04_01},
		{"arrowup", time.Monday, false, 2026_03_24},
		{"arrowdown", time.Monday, false, 2026_04_07},
		{"home", time.Sunday, false, 2026_03_29},
		{"home", time.Saturday, true, 2026_03_28},
		{"end", time.Monday, false, 2026_04_05},
		{"pageup", time.Monday, false, 2026_02_28},
		{"pagedown", time.Monday, false, 2026_04_30},
		{"alt+arrowleft", time.Monday, false, tuesday},
	} {
		if got, moves := step(tuesday, c.chord, c.first, c.rightToLeft); got != c.want || moves != (c.want != tuesday) {
			t.Errorf("%+v: got %v, %t", c, got, moves)
		}
	}
}
