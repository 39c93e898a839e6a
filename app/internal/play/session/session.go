// Package session owns the life of the game on show, in Tic-tac-toe and Treasure Hunt
// alike: it checks a move, stores it and shows it, opens links and follows other tabs.
// It knows no rule, and nothing of the screen.
package session

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/remote/live"
	"github.com/ninesquares/ninesquares/app/internal/store"
)

// Deps is all that a session takes from the world.
type Deps struct {
	Store  *store.Store
	Random *rand.Rand
	// Now returns the time in the device's zone.
	Now func() time.Time
	// Local returns a time in the device's zone, whose offset may then be another.
	Local func(time.Time) time.Time
	// Uptime is a clock that only goes forward, whatever is done to the calendar's.
	Uptime func() time.Duration
	// After calls f once d has passed, on the goroutine that uses the session.
	After func(d time.Duration, f func())
	// Dial and Secret are for live games. Secret returns 32 hexadecimal digits that nobody could guess.
	Dial   live.Dial
	Secret func() string
}

// Rules is what a session has to ask of one of the two games, whose positions are of type P.
type Rules[P any] struct {
	Replay func(game.Game) (P, error)
	Play   func(position P, square int) (P, error)
	Ending func(game.Setup, P) game.Ending
	// Holder says who has the seat whose turn it is.
	Holder func(game.Setup, P) Holder
	// Default returns a newcomer's game.
	Default func() game.Setup
}

// A Session is the game on show.
type Session[P any] struct {
	// OnShow, if set, is called after each change to the game on show.
	OnShow func()

	deps  Deps
	rules Rules[P]
	games *store.SavedGames

	game     game.Game
	position P
	// revision rises with every change to the game on show.
	revision  int
	following bool
	latest    Event
	offer     *game.Game
	// inPlay is the game to return to, while another is being visited.
	inPlay *game.Game
}

// New returns a session on the game that was last on show. It stores nothing.
func New[P any](deps Deps, games *store.SavedGames, rules Rules[P]) *Session[P] {
	s := &Session[P]{deps: deps, rules: rules, games: games}
	s.showLatest()
	return s
}

// Game returns the setup and moves of the game on show.
func (s *Session[P]) Game() game.Game { return s.game }

// Position returns where they lead.
func (s *Session[P]) Position() P { return s.position }

// Unchanged returns a test of whether the game on show is still as it is now.
// A reply or a timer that fails it is stale.
func (s *Session[P]) Unchanged() func() bool {
	revision := s.revision
	return func() bool { return s.revision == revision }
}

// Following reports whether the position on show is one that another tab made.
func (s *Session[P]) Following() bool { return s.following }

// Refresh takes in what other tabs have done in this game, and reports whether the moves on the board have changed.
func (s *Session[P]) Refresh() (moved bool) {
	stored, found := s.games.Find(s.game.ID)
	if !found || s.Visiting() || stored.Same(s.game) {
		return false
	}
	before := s.game
	s.follow(stored)
	if before.SamePosition(s.game) && len(before.Moves) == len(s.game.Moves) {
		return false
	}
	s.Note(Opened, 0)
	return true
}

// FollowLatest goes to the game that another tab has put on show, if that is not this one.
func (s *Session[P]) FollowLatest() {
	if latest, found := s.games.Latest(anyGame); found && latest.ID != s.game.ID {
		s.follow(latest)
		s.Note(Opened, 0)
	}
}

func anyGame(game.Game) bool { return true }

func (s *Session[P]) follow(g game.Game) {
	if position, sound := s.replay(g); sound {
		s.show(g, position, true)
	}
}

func (s *Session[P]) showLatest() {
	for {
		g, found := s.games.Latest(anyGame)
		if !found {
			g = s.newGame(s.rules.Default())
		}
		if s.preview(g) {
			return
		}
	}
}

// preview shows a game without storing it, and reports whether it could.
func (s *Session[P]) preview(g game.Game) bool {
	position, sound := s.replay(g)
	if sound {
		s.show(g, position, false)
	}
	return sound
}

// replay quarantines a stored game that the rules refuse.
func (s *Session[P]) replay(g game.Game) (position P, sound bool) {
	position, err := s.rules.Replay(g)
	if err != nil {
		s.games.Quarantine(g.ID, err)
	}
	return position, err == nil
}

// keep stores a game whose position has been checked, and shows it.
func (s *Session[P]) keep(g game.Game, position P) {
	if stored := s.games.Put(g, s.deps.Now()); slices.Equal(stored.Played(), g.Played()) {
		s.show(stored, position, false)
	} else {
		s.preview(stored) // Another tab has got further in the same instant.
	}
}

func (s *Session[P]) show(g game.Game, position P, following bool) {
	// What passes between two friends after the end, such as an offer of a rematch, leaves a review valid.
	if g.Vs != game.Remote || !g.Over() || g.ID != s.game.ID || g.Ending != s.game.Ending || !g.SamePosition(s.game) {
		s.revision++
	}
	s.game, s.position, s.following, s.inPlay = g, position, following, nil
	if s.OnShow != nil {
		s.OnShow()
	}
}
