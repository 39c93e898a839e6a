package save

import (
	"cmp"
	"slices"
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
	wins, others := d.results()
	if slices.Contains(wins, today) {
		days = 1
	} else if slices.Contains(others, today) {
		return 0, false
	}
	yesterday := today.Add(-1)
	if game, found := d.store.Hunts.Find(DailyID(yesterday)); found && len(game.Moves) > 0 && !game.Over() && !game.Late {
		earlier := runTo(wins, yesterday.Add(-1))
		return days + earlier, earlier > 0
	}
	return days + runTo(wins, yesterday), false
}

// BestStreak returns the longest run of days won up to today.
func (d DailyLog) BestStreak(today treasure.Date) (days int) {
	wins, _ := d.results()
	for len(wins) > 0 {
		run := 1
		if last := wins[len(wins)-1]; last <= today {
			run = runTo(wins, last)
			days = max(days, run)
		}
		wins = wins[:len(wins)-run]
	}
	return days
}

// results returns the days won in time, in order, and those with any other result.
// It builds no map of facts, which over years of days would slow the winning dig.
func (d DailyLog) results() (wins, others []treasure.Date) {
	note := func(id string, f fact) {
		switch date, err := strconv.Atoi(strings.TrimPrefix(id, string(treasure.Daily)+"-")); {
		case err != nil:
		case f.Result == FirstWon && !f.Late:
			wins = append(wins, treasure.Date(date))
		default:
			others = append(others, treasure.Date(date))
		}
	}
	for _, group := range d.store.totals.Get().Folded {
		if group.Category == dailyCategory {
			for id := range strings.SplitSeq(string(group.IDs), " ") {
				note(id, group.fact)
			}
		}
	}
	for id, h := range d.store.Hunts.histories() {
		for _, line := range h.Lines {
			if h.FirstAttempt() && line.Over() && line.Scoring != Unscored {
				note(string(id), h.fact(line))
			}
		}
	}
	sortBy(wins, cmp.Compare)
	return slices.Compact(wins), others
}

// runTo counts the days in a row that end on last.
func runTo(wins []treasure.Date, last treasure.Date) int {
	end, found := slices.BinarySearch(wins, last)
	if !found {
		return 0
	}
	start := end
	// Within a month, dates are consecutive numbers, and the calendar need not be asked.
	for start > 0 && (wins[start-1]+1 == wins[start] || wins[start-1].Add(1) == wins[start]) {
		start--
	}
	return end - start + 1
}
