package score

import (
	"slices"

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

func standingOf(s game.Summary) Standing {
	switch {
	case s.Result == game.Unfinished:
		return Begun
	case s.Result != game.FirstWon:
		return Lost
	case s.Late:
		return WonLate
	}
	return WonInTime
}

// A calendar has the standing of each day's maps, in the order of Dailies.
type calendar map[treasure.Date][len(Dailies)]Standing

func (c calendar) raise(mode treasure.Mode, date treasure.Date, standing Standing) {
	standings, size := c[date], slices.Index(Dailies[:], mode)
	standings[size] = max(standings[size], standing)
	c[date] = standings
}

func (l Ledger) calendar() calendar {
	days := calendar{}
	for _, group := range l {
		if mode := treasure.Mode(group.Category); mode.Daily() {
			for _, id := range group.IDs {
				if date, valid := id.Day(); valid {
					days.raise(mode, date, standingOf(group.Summary))
				}
			}
		}
	}
	return days
}

// Puzzles has the days, by DayID, whose puzzle was solved in time, and those whose puzzle was begun in time and is not finished.
type Puzzles struct{ Solved, Open game.IDSet }

// A DailyLog is the daily maps and puzzles that had been played when it was made.
type DailyLog struct {
	old, recent calendar
	// open has the days of which a map was begun in time, and is not finished.
	open    map[treasure.Date]bool
	begun   func(game.ID) bool
	puzzles Puzzles
	// runs remembers what runTo has counted.
	runs map[treasure.Date]int
}

// DailyLog returns the daily maps in the ledger and among some recent hunts. Clearing a score takes none away.
// begun reports whether an older map has been played, as one that is unfinished has no result to show it.
func (x *Index) DailyLog(hunts []game.Game, begun func(game.ID) bool, puzzles Puzzles) DailyLog {
	d := DailyLog{x.days(), calendar{}, map[treasure.Date]bool{}, begun, puzzles, map[treasure.Date]int{}}
	for _, hunt := range hunts {
		if date, _ := hunt.Date(); hunt.Daily() && hunt.Begun() && hunt.Scoring != game.Unscored {
			d.recent.raise(hunt.Mode, date, standingOf(hunt.Summary()))
			d.open[date] = d.open[date] || !hunt.Over() && !hunt.Late
		}
	}
	return d
}

// MapOpen reports whether one of a day's maps was begun in time, and is not finished.
func (d DailyLog) MapOpen(date treasure.Date) bool { return d.open[date] }

// Maps returns how each of a day's maps has gone, in the order of Dailies.
func (d DailyLog) Maps(date treasure.Date) [len(Dailies)]Standing {
	standings := d.recent[date]
	for size, old := range d.old[date] {
		if standings[size] = max(standings[size], old); standings[size] == Unplayed && d.begun(game.MapID(Dailies[size], uint32(date))) {
			standings[size] = Begun
		}
	}
	return standings
}

// Day returns how a day has gone, which is as the best of its maps and its puzzle has.
func (d DailyLog) Day(date treasure.Date) Standing {
	if d.won(date) {
		return WonInTime
	}
	standings := d.Maps(date)
	return slices.Max(standings[:])
}
