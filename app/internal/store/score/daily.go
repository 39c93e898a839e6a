package score

import (
	"iter"
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// A DailyLog is the daily maps that had been played when it was made.
type DailyLog struct {
	folded, whole Months
	late          map[game.ID]bool
}

// NewDailyLog returns the log of some folded days, and of the daily maps among hunts.
func NewDailyLog(folded Months, hunts iter.Seq2[game.ID, game.History]) DailyLog {
	d := DailyLog{folded, Months{}, map[game.ID]bool{}}
	for id, h := range hunts {
		if branch := h.Current(); !h.FirstAttempt() {
			continue
		} else if branch.Over() && branch.Scoring != game.Unscored {
			d.whole.raise(id, Entry{Summary: branch.Summary()}.standing())
		} else if len(branch.Moves) > 0 {
			d.whole.raise(id, Begun)
			d.late[id] = branch.Late
		}
	}
	return d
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
		if standing == Begun && !d.late[game.DailyID(Dailies[size], date)] {
			return true
		}
	}
	return false
}

// BestStreak returns the longest run of days won up to today.
func (d DailyLog) BestStreak(today treasure.Date) (days int) {
	for _, played := range [...]Months{d.folded, d.whole} {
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
