package session

import (
	"time"

	"github.com/ninesquares/ninesquares/engine/treasure"
)

func dateOf(t time.Time) treasure.Date { return treasure.DateOf(t.Date()) }

// Today returns the date on the device's calendar.
func (d Deps) Today() treasure.Date { return dateOf(d.Now()) }

// UntilMidnight returns how long it is until Today changes.
func (d Deps) UntilMidnight() time.Duration {
	now := d.Now()
	year, month, day := now.Date()
	midnight := time.Date(year, month, day+1, 0, 0, 0, 0, now.Location())
	// The clocks may change before then.
	if changed := time.Date(year, month, day+1, 0, 0, 0, 0, d.Local(midnight).Location()); dateOf(d.Local(changed)) > dateOf(now) {
		midnight = changed
	}
	return midnight.Sub(now)
}
