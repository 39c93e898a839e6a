package hunt

import (
	"slices"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

func day(mode treasure.Mode, date treasure.Date) game.Setup {
	return game.Setup{Mode: mode, Seed: uint32(date)}
}

// firstDay has the maps numbered 1. Numbers are shared, so it can never change.
const firstDay treasure.Date = 2026_01_01

// Number returns the number of a day's maps. Those from before the first have none.
func Number(date treasure.Date) (number int, numbered bool) {
	return date.DaysSince(firstDay) + 1, date >= firstDay
}

// Today returns the date on this device's calendar, as of the last Refresh or dig.
func (s *Session) Today() treasure.Date { return s.today }

// UntilMidnight returns how long it is until the next day's maps.
func (s *Session) UntilMidnight() time.Duration { return s.deps.UntilMidnight() }

// Log returns how the daily maps have gone.
func (s *Session) Log() score.DailyLog { return s.deps.Store.DailyLog() }

// Streak returns how many days running a daily map has been won.
func (s *Session) Streak() score.Streak { return s.Log().Streak(s.today) }

// OpenDay shows one of a day's maps, as far as it has got.
func (s *Session) OpenDay(mode treasure.Mode, date treasure.Date) {
	if date.Valid() {
		s.tour = nil
		s.core.Start(day(mode, date))
	}
}

// Refresh takes in other tabs' digs on this same hunt, and turns to a new day's
// map once the date has changed, unless that would interrupt a hunt.
func (s *Session) Refresh() {
	s.core.Refresh()
	g := s.Game()
	s.today = s.deps.Today()
	clockWasWrong := g.Opened.On > s.today.Add(1) || g.Opened.On != 0 && g.Opened.On < firstDay
	interrupts := s.core.Visiting() || g.Begun() && !g.Over() && !clockWasWrong
	if date, _ := g.Date(); g.Daily() && date != s.today && (g.Opened.On < s.today || clockWasWrong) && !interrupts {
		s.core.ShowUnsaved(day(g.Mode, s.today))
	}
}

// Late reports whether the map on show is a day's first attempt that can add nothing to a streak. One that is begun
// on its day may run on into the next. Tomorrow's is in time too: its link may come from a time zone ahead.
func (s *Session) Late() bool {
	g := s.Game()
	switch date, _ := g.Date(); {
	case !g.Daily() || g.Over():
		return g.Late
	case date == s.today.Add(-1):
		return g.Late || !g.Begun()
	default:
		return date < s.today || date > s.today.Add(1)
	}
}

func (s *Session) markLate(branch *game.Branch) { branch.Late = s.Late() }

// amend adds a note or a hint, either of which begins a map as a dig does.
func (s *Session) amend(change func(*game.Branch)) bool {
	return s.core.Amend(func(branch *game.Branch) {
		s.markLate(branch)
		branch.Millis = s.millis(s.Game())
		branch.Touched = true
		change(branch)
	})
}

// OpenYesterday returns to the map of yesterday's that can still save the streak.
func (s *Session) OpenYesterday() {
	s.today = s.deps.Today()
	s.core.Return(func(g game.Game) bool {
		return g.Daily() && g.Seed == uint32(s.today.Add(-1)) && g.Begun() && !g.Over() && !g.Late
	})
}

// NextMap returns the next of today's maps that is still to be finished, after the daily one on show.
func (s *Session) NextMap() (_ treasure.Mode, found bool) {
	standings, shown := s.Log().Maps(s.today), slices.Index(score.Dailies[:], s.Game().Mode)
	if date, _ := s.Game().Date(); date == s.today {
		shown++
	}
	for i := range standings {
		if size := (max(shown, 0) + i) % len(standings); standings[size] == score.Unplayed || standings[size] == score.Begun {
			return score.Dailies[size], true
		}
	}
	return "", false
}

// InDailyAttempt reports whether the hunt on show is the unfinished first attempt at a daily map, from which nothing may lead away by accident.
func (s *Session) InDailyAttempt() bool { return s.Game().Daily() && !s.Game().Over() }
