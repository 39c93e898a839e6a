package save

import (
	"slices"
	"strconv"
	"strings"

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

func (f fact) standing() Standing {
	switch {
	case f.Result != FirstWon:
		return Lost
	case f.Late:
		return WonLate
	}
	return WonInTime
}

// DailyID returns the ID of the first attempt at a day's map, which is the same for everyone.
func DailyID(mode treasure.Mode, date treasure.Date) ID {
	return ID(mode) + "-" + ID(strconv.Itoa(int(date)))
}

// day undoes DailyID. size is the mode's place in Dailies.
func (id ID) day() (size int, date treasure.Date, daily bool) {
	dash := strings.LastIndexByte(string(id), '-')
	if size = slices.Index(Dailies[:], treasure.Mode(id[:max(dash, 0)])); size < 0 {
		return 0, 0, false
	}
	number, err := strconv.Atoi(string(id[dash+1:]))
	date = treasure.Date(number)
	return size, date, err == nil && int(date%100) < len(month{})
}

// months holds standings by a date without its day, as 202612. A map with an entry
// for each of ten years' maps would take long enough to fill to slow the start.
type months map[treasure.Date]*month

type month [32][len(Dailies)]Standing

// raise notes a standing, unless a better one is known.
func (m months) raise(id ID, standing Standing) {
	size, date, daily := id.day()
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

func (m months) on(date treasure.Date) (standings [len(Dailies)]Standing) {
	if days := m[date/100]; days != nil && int(date%100) < len(days) {
		standings = days[date%100]
	}
	return standings
}

func (m months) has(id ID) bool {
	size, date, daily := id.day()
	return daily && m.on(date)[size] != Unplayed
}

// foldedDays returns the daily maps whose results are in the totals.
func (s *Store) foldedDays() months {
	if folded := s.totals.Get().Folded; !slices.Equal(folded, s.days.from) {
		s.days.from, s.days.months = folded, months{}
		for _, group := range folded {
			if treasure.Mode(group.Category).Daily() {
				for id := range strings.SplitSeq(string(group.IDs), " ") {
					s.days.raise(ID(id), group.standing())
				}
			}
		}
	}
	return s.days.months
}
