package save

import (
	"strconv"
	"strings"

	"github.com/ninesquares/ninesquares/engine/treasure"
)

// A DailyLog is the daily maps that have been played.
type DailyLog struct{ store *Store }

// DailyLog returns the store's daily maps.
func (s *Store) DailyLog() DailyLog { return DailyLog{s} }

// Streak returns the run of days won up to today, whose map may be still to do. If yesterday's
// was begun in time, finishing it would still save the streak: that is then given, and atRisk set.
func (d DailyLog) Streak(today treasure.Date) (days int, atRisk bool) {
	facts, yesterday := d.store.finished(dailyCategory), today.Add(-1)
	if facts[DailyID(today)] != nil {
		if !facts.wonInTime(today) {
			return 0, false
		}
		days = 1
	}
	if game, found := d.store.Hunts.Find(DailyID(yesterday)); found && len(game.Moves) > 0 && !game.Over() && !game.Late {
		earlier := facts.run(yesterday.Add(-1))
		return days + earlier, earlier > 0
	}
	return days + facts.run(yesterday), false
}

// BestStreak returns the longest run of days won up to today.
func (d DailyLog) BestStreak(today treasure.Date) (days int) {
	facts := d.store.finished(dailyCategory)
	for id := range facts {
		number, _ := strconv.ParseUint(strings.TrimPrefix(string(id), string(treasure.Daily)+"-"), 10, 32)
		if date := treasure.Date(number); date == today || date < today && !facts.wonInTime(date.Add(1)) {
			days = max(days, facts.run(date))
		}
	}
	return days
}

func (f factsByID) run(last treasure.Date) (days int) {
	for ; f.wonInTime(last); last = last.Add(-1) {
		days++
	}
	return days
}

func (f factsByID) wonInTime(date treasure.Date) bool {
	facts := f[DailyID(date)]
	return facts != nil && best(facts).Result == FirstWon && !best(facts).Late
}
