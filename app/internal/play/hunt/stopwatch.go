package hunt

import (
	"time"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// A stopwatch holds the time that the map on show has been in view since that was last stored.
type stopwatch struct {
	running bool
	since   time.Duration
}

// timed reports whether a hunt's time is counted: it is a Clue Hunt in play, of which no dig was made without the clock.
func timed(g game.Game) bool {
	return g.Mode != treasure.Classic && !g.Over() && (g.Millis > 0 || len(g.Moves) == 0)
}

// Watch says whether the map is in view. Time counts only while it is.
func (s *Session) Watch(inView bool) {
	if inView = inView && s.tour == nil; inView == s.watch.running {
		return
	}
	if s.storeTime(s.Game()) {
		s.core.Refresh()
	}
	s.watch = stopwatch{inView, s.deps.Uptime()}
}

// lap returns the milliseconds that are yet to be stored, and starts them again.
func (s *Session) lap() int {
	if !s.watch.running {
		return 0
	}
	before := s.watch.since
	s.watch.since = s.deps.Uptime()
	return max(int((s.watch.since - before).Milliseconds()), 1)
}

// storeTime is for a map that goes out of view. A glance at one that has not been begun stores nothing.
func (s *Session) storeTime(g game.Game) (stored bool) {
	const glance = 3000
	if latest, found := s.deps.Store.Hunts.Find(g.ID); found {
		g = latest
	}
	millis := s.lap()
	if !timed(g) || millis == 0 || millis < glance && !g.Begun() {
		return false
	}
	g.Millis += millis
	s.deps.Store.Hunts.Update(g, s.deps.Now())
	return true
}

// addTime is for a change to the branch of the hunt on show.
func (s *Session) addTime(branch *game.Branch) {
	if millis := s.lap(); timed(s.Game()) {
		branch.Millis += millis
	}
}

// Elapsed returns the time so far of the hunt on show, and whether it is timed.
func (s *Session) Elapsed() (time.Duration, bool) {
	g := s.Game()
	elapsed := time.Duration(g.Millis) * time.Millisecond
	if s.watch.running && timed(g) {
		elapsed += s.deps.Uptime() - s.watch.since
	}
	return elapsed, timed(g) || g.Millis > 0
}
