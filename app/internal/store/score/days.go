package score

import (
	"slices"
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// Dailies are the modes of a day's maps, the smallest first.
var Dailies = [...]treasure.Mode{treasure.DailySmall, treasure.Daily, treasure.DailyExpert}

// A Standing is how a daily map, or a whole day, has gone. A greater one is better.
type Standing uint8

// The standings.
const (
	Unplayed Standing = iota
	Lost
	// Begun is above Lost, as that day can still be won.
	Begun
	WonLate
	WonInTime
)

func (f Entry) standing() Standing {
	switch {
	case f.Result != game.FirstWon:
		return Lost
	case f.Late:
		return WonLate
	}
	return WonInTime
}

// day returns the map that an ID names. size is its mode's place in Dailies.
func day(id game.ID) (size int, date treasure.Date, daily bool) {
	mode, date, daily := id.Day()
	return slices.Index(Dailies[:], mode), date, daily && int(date%100) < len(month{})
}

// Months holds standings by a date without its day, as 202612. A map with an entry
// for each of ten years' maps would take long enough to fill to slow the start.
type Months map[treasure.Date]*month

type month [32][len(Dailies)]Standing

// raise notes a standing, unless a better one is known.
func (m Months) raise(id game.ID, standing Standing) {
	size, date, daily := day(id)
	if !daily {
		return
	}
	days := m[date/100]
	if days == nil {
		days = new(month)
		m[date/100] = days
	}
	days[date%100][size] = max(days[date%100][size], standing)
}

func (m Months) on(date treasure.Date) (standings [len(Dailies)]Standing) {
	if days := m[date/100]; days != nil && int(date%100) < len(days) {
		standings = days[date%100]
	}
	return standings
}

// Has reports whether a daily map has been played.
func (m Months) Has(id game.ID) bool {
	size, date, daily := day(id)
	return daily && m.on(date)[size] != Unplayed
}

// Days returns the daily maps whose results are in the totals.
func (t Totals) Days() Months {
	days := Months{}
	for _, group := range t.Folded {
		if treasure.Mode(group.Category).Daily() {
			for id := range strings.SplitSeq(string(group.IDs), " ") {
				days.raise(game.ID(id), group.standing())
			}
		}
	}
	return days
}
