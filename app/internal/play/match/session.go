// Package match is what happens when someone presses something in Tic-tac-toe:
// whose turn it is, what Undo takes back, and when the computer and the coach
// are asked. It knows nothing of the screen.
package match

import (
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// An Engine answers requests later, on the goroutine that uses the Session.
// It may skip one that is no longer wanted.
type Engine interface {
	Ask(request protocol.Request, wanted func() bool, answer func(protocol.Reply, error))
}

// ErrBadReply is the failure of a reply that does not fit the game.
var ErrBadReply error = words.Error{Key: "worker.badReply"}

// A Session is the game of Tic-tac-toe on show, and its players.
type Session struct {
	*session.Session[*tictactoe.Game]
	Coach Coach

	deps   session.Deps
	engine Engine
	// chosen is the opponent and side that the player last asked for, which a new board takes.
	chosen  save.Setup
	failure error

	// The rest is for a friend elsewhere.
	room *room
	// request is their latest message that asked to go back.
	request  *save.Message
	declined bool
	linkFit  save.Fit
}

// New returns a session on the game that was last on show. The computer and the relay wait for Resume.
func New(deps session.Deps, engine Engine) *Session {
	s := &Session{deps: deps, engine: engine}
	s.Coach.session = s
	s.Session = session.New(deps, deps.Store.Matches, session.Rules[*tictactoe.Game]{
		Replay: func(saved save.Game) (*tictactoe.Game, error) {
			game, err := saved.Match()
			return &game, err
		},
		Play: func(game *tictactoe.Game, square int) (*tictactoe.Game, error) {
			next, err := game.Play(tictactoe.Square(square))
			return &next, err
		},
		Ending:  func(setup save.Setup, game *tictactoe.Game) save.Ending { return setup.MatchEnding(*game) },
		Holder:  func(setup save.Setup, game *tictactoe.Game) session.Holder { return holder(setup, game.Turn()) },
		Default: save.DefaultSetup,
		OnShow:  s.shown,
	})
	s.chosen = s.Setup()
	return s
}

// Position returns the board of the game on show.
func (s *Session) Position() tictactoe.Game { return *s.Session.Position() }

func (s *Session) shown() {
	s.Coach.reset()
	s.declined, s.linkFit = false, save.Level
	s.Resume()
}

// Resume lets the computer move, or try again, and a live game go on.
func (s *Session) Resume() {
	s.resumeComputer()
	s.followLive()
}

// Setup returns the variant, the opponent and the sides, for a new game on this device.
func (s *Session) Setup() save.Setup {
	if s.Elsewhere() {
		return save.Setup{Variant: s.Game().Variant, Vs: save.Friend}
	}
	return s.Game().Plain()
}

// Waiting reports whether the game goes on, but nobody here can move.
func (s *Session) Waiting() bool {
	return !s.Position().Over() && (holder(s.Game().Setup, s.Position().Turn()) != session.Here || s.Asking() || s.SeatTaken())
}

// Allows reports whether Press would play square.
func (s *Session) Allows(square tictactoe.Square) bool {
	return !s.Waiting() && s.Position().Allows(square)
}

// Press plays square for the person on turn, if they may play it.
func (s *Session) Press(square tictactoe.Square) {
	if s.Session.Refresh() || s.Waiting() || s.PlayWith(session.Here, int(square), s.Coach.noteHint) != nil {
		s.Note(session.Refused, int(square))
	}
}

// Refresh takes in the moves that another tab has made in this same game.
func (s *Session) Refresh() {
	s.Session.Refresh()
	if s.Following() && s.computersTurn() {
		s.FollowLatest() // If the player has left the game there, no reply may land here.
	}
}

// ask is about the game on show, unless the request has moves of its own. It passes on the engine's reply only if it is not stale.
func (s *Session) ask(request protocol.Request, wanted func() bool, use func(protocol.Reply, error)) {
	request.Variant, request.Seed = s.Game().Variant, uint64(s.deps.Random.Uint32())
	if request.Moves == nil {
		request.Moves = s.Position().Moves()
	}
	unchanged := s.Unchanged()
	current := func() bool { return unchanged() && wanted() }
	s.engine.Ask(request, current, func(reply protocol.Reply, err error) {
		if current() {
			use(reply, err)
		}
	})
}

func always() bool { return true }
