package save

import (
	"slices"

	"github.com/ninesquares/ninesquares/engine/treasure"
)

// A DailyLog is the daily maps that had been played when it was made.
type DailyLog struct {
	hunts         *SavedGames
	folded, whole months
}

// DailyLog returns the store's daily maps. It reads no other game, and no day that is folded.
func (s *Store) DailyLog() DailyLog {
	if !s.Hunts.listed {
		s.Hunts.list()
	}
	whole := months{}
	for id, value := range s.Hunts.values {
		if _, _, daily := id.day(); !daily {
			continue
		}
		if h := value.Get(); s.Hunts.playable(h) && h.FirstAttempt() {
			if line := h.current(); line.Over() && line.Scoring != Unscored {
				whole.raise(id, h.fact(line).standing())
			} else if len(line.Moves) > 0 {
				whole.raise(id, Begun)
			}
		}
	}
	return DailyLog{s.Hunts, s.foldedDays(), whole}
}

// Maps returns how each of a day's maps has gone, in the order of Dailies.
func (d DailyLog) Maps(date treasure.Date) [len(Dailies)]Standing {
	standings := d.whole.on(date)
	for size, folded := range d.folded.on(date) {
		standings[size] = max(standings[size], folded)
	}
	return standings
}

// Day returns how a day has gone, which is as the best of its maps has.
func (d DailyLog) Day(date treasure.Date) Standing {
	standings := d.Maps(date)
	return slices.Max(standings[:])
}

// Streak returns the run of days won up to today, whose maps may be still to do. If one of yesterday's
// was begun in time, finishing it would still save the streak: that is then given, and atRisk set.
func (d DailyLog) Streak(today treasure.Date) (days int, atRisk bool) {
	if d.Day(today) == WonInTime {
		days = 1
	} else if standings := d.Maps(today); !slices.Contains(standings[:], Unplayed) && !slices.Contains(standings[:], Begun) {
		return 0, false
	}
	yesterday := today.Add(-1)
	if d.Day(yesterday) != WonInTime && d.begunInTime(yesterday) {
		earlier := d.runTo(yesterday.Add(-1))
		return days + earlier, earlier > 0
	}
	return days + d.runTo(yesterday), false
}

func (d DailyLog) begunInTime(date treasure.Date) bool {
	for size, standing := range d.whole.on(date) {
		if standing == Begun && !d.hunts.value(DailyID(Dailies[size], date)).Get().current().Late {
			return true
		}
	}
	return false
}

// BestStreak returns the longest run of days won up to today.
func (d DailyLog) BestStreak(today treasure.Date) (days int) {
	for _, played := range [...]months{d.folded, d.whole} {
		for month := range played {
			for date := month*100 + 1; date <= min(month*100+31, today); date++ {
				if d.Day(date) == WonInTime && (date == today || d.Day(date.Add(1)) != WonInTime) {
					days = max(days, d.runTo(date))
				}
			}
		}
	}
	return days
}

// runTo counts the days won in a row that end on date.
func (d DailyLog) runTo(date treasure.Date) (days int) {
	for ; d.Day(date) == WonInTime; days++ {
		// Within a month, dates are consecutive numbers, and the calendar need not be asked.
		if date%100 > 1 {
			date--
		} else {
			date = date.Add(-1)
		}
	}
	return days
}
