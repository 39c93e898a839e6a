package score

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// A Streak is the run of days won up to today, whose maps and puzzle may be still to do.
type Streak struct {
	Days int
	// IfSaved is what Days would be once yesterday's map or puzzle, which was begun in time, is won. It is 0 if that would join no earlier days.
	IfSaved int
}

// Streak returns the streak as it stands on a day.
func (d DailyLog) Streak(today treasure.Date) Streak {
	won := 0
	if d.won(today) {
		won = 1
	}
	yesterday := today.Add(-1)
	if d.won(yesterday) || !d.open[yesterday] && !d.puzzles.Open.Has(game.DayID(yesterday)) {
		return Streak{Days: won + d.runTo(yesterday)}
	}
	switch earlier := d.runTo(yesterday.Add(-1)); {
	case earlier == 0:
		return Streak{Days: won}
	case won == 0: // The earlier run is not broken yet.
		return Streak{earlier, earlier + 1}
	default:
		return Streak{won, earlier + 1 + won}
	}
}

// BestStreak returns the longest run of days won up to today.
func (d DailyLog) BestStreak(today treasure.Date) (days int) {
	consider := func(date treasure.Date) {
		if date <= today && d.won(date) && (date == today || !d.won(date.Add(1))) {
			days = max(days, d.runTo(date))
		}
	}
	for _, played := range [...]calendar{d.old, d.recent} {
		for date := range played {
			consider(date)
		}
	}
	for _, id := range d.puzzles.Solved {
		if date, _ := id.Day(); date.Valid() {
			consider(date)
		}
	}
	return days
}

// runTo counts the days won in a row that end on last.
func (d DailyLog) runTo(last treasure.Date) int {
	days, counted := d.runs[last]
	for date := last; !counted && d.won(date); date = date.Add(-1) {
		days++
	}
	d.runs[last] = days
	return days
}

func (d DailyLog) won(date treasure.Date) bool {
	old, recent := d.old[date], d.recent[date]
	return slices.Contains(old[:], WonInTime) || slices.Contains(recent[:], WonInTime) || len(d.puzzles.Solved) > 0 && d.puzzles.Solved.Has(game.DayID(date))
}
