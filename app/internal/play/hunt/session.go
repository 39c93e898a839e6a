// Package hunt is what happens when someone presses something in Treasure Hunt:
// which map is on show, notes, hints, its time and the daily map. It knows nothing of the screen.
package hunt

import (
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// A Session is the hunt on show.
type Session struct {
	// core is not embedded, as the screen must not reach its position, which knows what is hidden.
	core *session.Session[treasure.Game]
	deps session.Deps
	hint *Hint
	// today is the date as the screen last showed it, so that a map labelled as today's counts as that.
	today treasure.Date
	tool  Tool
	tour  *Tour
	watch stopwatch
	// last is the hunt as it was last shown.
	last game.Game
	// guess is the first dig of a won hunt that was not proven safe, if it had one.
	guess *treasure.Guess
	// PointsAtGuess is set while the board goes back to that guess.
	PointsAtGuess bool
}

// New returns a session on the hunt that was last on show, or on a new Classic one.
func New(deps session.Deps) *Session {
	s := &Session{deps: deps}
	s.core = session.New(deps, deps.Store.Hunts, session.Rules[treasure.Game]{
		Replay:  func(saved game.Game) (treasure.Game, error) { return saved.Hunt() },
		Play:    func(g treasure.Game, square int) (treasure.Game, error) { return g.Dig(treasure.Square(square)) },
		Ending:  func(setup game.Setup, g treasure.Game) game.Ending { return setup.HuntEnding(g) },
		Holder:  func(game.Setup, treasure.Game) session.Holder { return session.Here },
		Default: func() game.Setup { return s.newMap(treasure.Classic) },
	})
	s.core.OnShow = s.shown
	s.shown()
	s.Refresh()
	return s
}

func (s *Session) shown() {
	s.updateHint()
	if g := s.Game(); g.ID != s.last.ID || len(g.Moves) != len(s.last.Moves) {
		s.guess, s.PointsAtGuess = nil, false
		if g.Result == game.FirstWon {
			s.guess = firstGuess(s.core.Position())
		}
	}
	if s.Game().ID != s.last.ID {
		s.storeTime(s.last)
		s.resetWatch(s.watch.running)
		s.tool = Spade
	}
	s.last = s.Game()
	if s.tour != nil && s.tour.huntID != s.Game().ID {
		s.tour = nil
	}
}

// Game returns the setup and digs of the hunt on show.
func (s *Session) Game() game.Game { return s.core.Game() }

// View returns what the player can see.
func (s *Session) View() treasure.View { return s.core.Position().View() }

// ViewOf returns what the player can see of a saved hunt.
func ViewOf(saved game.Game) (treasure.View, error) {
	g, err := saved.Hunt()
	if err != nil {
		return treasure.View{}, err
	}
	return g.View(), nil
}

// Digs returns the squares dug, in order.
func (s *Session) Digs() []int { return s.Game().Moves }

// Latest returns the last thing that happened.
func (s *Session) Latest() session.Event { return s.core.Latest() }

// Press uses the tool in hand. A flag keeps a square from being dug, and the hint's star is dug with any tool.
func (s *Session) Press(square treasure.Square) {
	switch tool := s.toolFor(square); {
	case tool == Flags && s.takesNotes(square):
		s.ToggleFlag(square)
	case tool == Pencil && s.takesNotes(square):
		s.CycleNote(square)
	case s.core.Refresh() || s.NoteOn(square) == Flag || s.core.PlayWith(session.Here, int(square), s.noteDig) != nil:
		s.core.Note(session.Refused, int(square))
	default:
		s.tool, s.today = Spade, s.deps.Today()
		s.deps.Store.NoteTime(s.Game())
		s.learnByWinning()
	}
}

func (s *Session) toolFor(square treasure.Square) Tool {
	if s.hint != nil && s.hint.Square == square && s.NoteOn(square) != Flag {
		return Spade
	}
	return s.tool
}

// Peek returns what Press would dig up, if it would dig. It is for the frame before that press, and for nothing else.
func (s *Session) Peek(square treasure.Square) (tile treasure.Tile, digs bool) {
	next, err := s.core.Position().Dig(square)
	if err != nil || s.toolFor(square) != Spade || s.NoteOn(square) == Flag {
		return tile, false
	}
	return next.View().Tiles[square], true
}

// Share returns the fragment that opens this position. After the end, it opens the map afresh with the result
// of the player's first attempt to beat. A map that has been shared is kept, even before its first dig.
func (s *Session) Share() string {
	shown := s.Game()
	if !shown.Over() {
		s.core.Amend(func(*game.Branch) {})
		return link.ToGame(s.Game())
	}
	if first, _, _ := s.deps.Store.Hunts.Attempt(shown.Mode, shown.Seed); first.Over() {
		return link.ToChallenge(first)
	}
	return link.ToGame(game.Game{Setup: shown.Setup})
}

// OpenLink shows the hunt in a link's fragment. After an error, nothing has changed.
func (s *Session) OpenLink(fragment string) error {
	today := s.deps.Today()
	linked, err := link.ReadHunt(fragment, s.deps.Random.Uint32(), today)
	if err == nil {
		s.today, s.tour = today, nil
		s.core.OpenLinked(linked)
	}
	return err
}

// Open shows one of the saved hunts: to play on or, if it is over, for a look.
func (s *Session) Open(g game.Game) {
	s.tour = nil
	if g.Over() {
		s.core.Visit(g)
	} else {
		s.core.Open(g)
	}
}

// Visiting reports whether the hunt on show is only being looked at.
func (s *Session) Visiting() bool { return s.core.Visiting() }

// EndVisit returns to the hunt in play.
func (s *Session) EndVisit() { s.core.EndVisit() }

// Offer returns the hunt that BringBack would show.
func (s *Session) Offer() (game.Game, bool) { return s.core.Offer() }

// BringBack returns to the hunt that has just left the screen.
func (s *Session) BringBack() { s.core.BringBack() }

// Restored is for after a backup has been merged.
func (s *Session) Restored() { s.core.Restored() }
