package hunt

import (
	"time"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// A stopwatch runs while the map on show is in view. It counts on from the hunt's time as it
// was started, and the greater time is kept, so two windows on one map don't add up.
type stopwatch struct {
	running bool
	since   time.Duration
	from    int
}

// timed reports whether a hunt's time is counted: it is a Clue Hunt in play, of which no dig was made without the clock.
func timed(g game.Game) bool {
	return g.Mode != treasure.Classic && !g.Over() && (g.Millis > 0 || len(g.Moves) == 0)
}

// Watch says whether the map is in view. Time counts only while it is.
func (s *Session) Watch(inView bool) {
	if inView = inView && s.tour == nil; inView != s.watch.running {
		s.storeTime(s.Game())
		s.resetWatch(inView)
	}
}

func (s *Session) resetWatch(running bool) {
	if s.watch = (stopwatch{}); running {
		s.watch = stopwatch{true, s.deps.Uptime(), s.millis(s.Game())}
	}
}

// millis returns the time so far of the hunt that the stopwatch is on.
func (s *Session) millis(g game.Game) int {
	if !timed(g) {
		return g.Millis
	}
	stored, _ := s.deps.Store.Hunts.Find(g.ID)
	if !s.watch.running {
		return max(g.Millis, stored.Millis)
	}
	return max(stored.Millis, s.watch.from+int((s.deps.Uptime()-s.watch.since).Milliseconds()), 1)
}

// storeTime is for a map that goes out of view. A glance at one that has not been begun stores nothing.
func (s *Session) storeTime(g game.Game) {
	const glance = 3 * time.Second
	if latest, found := s.deps.Store.Hunts.Find(g.ID); found {
		g = latest
	}
	if s.watch.running && timed(g) && (g.Begun() || s.deps.Uptime()-s.watch.since >= glance) {
		g.Millis = s.millis(g)
		s.deps.Store.Hunts.Update(g, s.deps.Now())
	}
}

// Elapsed returns the time so far of the hunt on show, and whether it is timed.
func (s *Session) Elapsed() (time.Duration, bool) {
	g := s.Game()
	return time.Duration(s.millis(g)) * time.Millisecond, timed(g) || g.Millis > 0
}
