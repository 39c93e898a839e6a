package puzzle

import (
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// OpenDay shows a day's puzzle.
func (s *Session) OpenDay(day treasure.Date) {
	if s.Shown == nil || s.Shown.Day != day || s.Shown.State == Making {
		s.make(protocol.DailyPuzzle(day), day)
	}
}

// tryDay adds to the result of the puzzle on show, if it is a day's.
func (s *Session) tryDay(change func(*store.DayAttempt)) {
	if s.Shown.Day != 0 {
		s.deps.Store.TryDay(s.Shown.Day, s.deps.Today(), change)
	}
}

// DayAttempt returns the result so far of the puzzle on show, if it is a day's.
func (s *Session) DayAttempt() store.DayAttempt { return s.deps.Store.DayAttempt(s.Shown.Day) }

// Streak returns the streak, if the puzzle on show has added to it, and otherwise 0.
func (s *Session) Streak() int {
	if !s.deps.Store.SolvedInTime(s.Shown.Day) {
		return 0
	}
	return s.deps.Store.DailyLog().Streak(s.deps.Today()).Days
}
