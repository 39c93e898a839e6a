package hunt

import (
	"time"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

func dateOf(t time.Time) treasure.Date { return treasure.DateOf(t.Date()) }

func day(mode treasure.Mode, date treasure.Date) game.Setup {
	return game.Setup{Mode: mode, Seed: uint32(date)}
}

// firstDay has the maps numbered 1. Numbers are shared, so it can never change.
const firstDay treasure.Date = 2026_01_01

// Number returns the number of a day's maps. Those from before the first have none.
func Number(date treasure.Date) (number int, numbered bool) {
	const secondsADay = 24 * 60 * 60
	return int((date.Time().Unix()-firstDay.Time().Unix())/secondsADay) + 1, date >= firstDay
}

// Today returns the date on this device's calendar, as of the last Refresh or dig.
func (s *Session) Today() treasure.Date { return s.today }

// UntilMidnight returns how long it is until Refresh should be called for a new day.
func (s *Session) UntilMidnight() time.Duration {
	now := s.deps.Now()
	year, month, day := now.Date()
	return time.Date(year, month, day+1, 0, 0, 0, 0, now.Location()).Sub(now)
}

// Log returns how the daily maps have gone.
func (s *Session) Log() score.DailyLog { return s.deps.Store.DailyLog() }

// Streak returns how many days running a daily map has been won.
func (s *Session) Streak() int {
	days, _ := s.Log().Streak(s.today)
	return days
}

// OpenDay shows one of a day's maps, as far as it has got.
func (s *Session) OpenDay(mode treasure.Mode, date treasure.Date) {
	if date.Valid() {
		s.tour = nil
		s.core.Start(day(mode, date))
	}
}

// TurnDays goes to the map of the same size on an earlier or a later day, but not past today's.
func (s *Session) TurnDays(days int) {
	if date, daily := s.Game().Date(); daily && date.Add(days).Valid() {
		s.OpenDay(s.Game().Mode, min(date.Add(days), s.today))
	}
}

// Refresh takes in other tabs' digs on this same hunt, and turns to a new day's
// map once the date has changed, unless that would interrupt a hunt.
func (s *Session) Refresh() {
	s.core.Refresh()
	now, g := s.deps.Now(), s.Game()
	s.today = dateOf(now)
	opened, interrupts := dateOf(time.UnixMilli(g.At).In(now.Location())), len(g.Moves) > 0 && !g.Over()
	if date, _ := g.Date(); g.FirstAttempt() && date != s.today && opened < s.today && !interrupts {
		s.core.ShowUnsaved(day(g.Mode, s.today))
	}
}

// Late reports whether the map on show is a day's first attempt that can add nothing to a streak.
func (s *Session) Late() bool {
	g := s.Game()
	return g.FirstAttempt() && (g.Late || !g.Over() && s.outsideItsDay(len(g.Moves) == 0))
}

func (s *Session) markLate(branch *game.Branch) {
	branch.Late = branch.Late || s.Game().FirstAttempt() && s.outsideItsDay(len(branch.Moves) == 1)
}

// outsideItsDay keeps an attempt in time if it is begun on its day, even if it runs
// past midnight. Tomorrow's is in time too: its link may come from a time zone ahead.
func (s *Session) outsideItsDay(firstDig bool) bool {
	date, _ := s.Game().Date()
	return date > s.today.Add(1) || date < s.today.Add(-1) || date < s.today && firstDig
}
