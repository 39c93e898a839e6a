// Package remote is a game of Tic-tac-toe against a friend on another device: invitations, messages,
// requests to go back, rematches, and the room at the relay. It knows nothing of the screen.
package remote

import (
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/play/table"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A Session plays the game on a table against a friend elsewhere.
type Session struct {
	*table.Table

	deps session.Deps
	// room is nil unless the game on show is connected to the relay, or trying to be.
	room *room
	// request is the friend's latest message that asked to go back.
	request *link.Message
	// chosen is set once the game on show is not just the one that the page loaded with.
	chosen bool
	// declined and linkComparison last until the game changes.
	declined       bool
	linkComparison Comparison
}

// New returns a session for the games on t. The relay waits for Resume.
func New(deps session.Deps, t *table.Table) *Session { return &Session{Table: t, deps: deps} }

// GameChanged drops whatever was about the game as it stood before.
func (s *Session) GameChanged() { s.declined, s.linkComparison, s.chosen = false, InSync, true }

// Waiting reports whether the game goes on, but the person here cannot move.
func (s *Session) Waiting() bool {
	return !s.Position().Over() && (s.Holder(s.Position().Turn()) != session.Here || s.Asking() || s.SeatTaken())
}

// Allows reports whether Press would play square.
func (s *Session) Allows(square tictactoe.Square) bool {
	return !s.Waiting() && s.Position().Allows(square)
}

// Press plays square for the person here, if they may play it.
func (s *Session) Press(square tictactoe.Square) {
	if s.Refresh() || s.Waiting() || s.Play(session.Here, int(square)) != nil {
		s.Note(session.Refused, int(square))
	}
}

// Rematch goes from a finished game to the next against the same friend, in which the other player starts.
func (s *Session) Rematch() {
	if last := s.Game(); last.Over() {
		s.Open(last.Rematch(last.ID.Plus(1))) // If it has begun, it opens as far as it has got.
		s.Note(session.Started, 0)
	}
}

// Leave goes back to the games on this device. The friend's stays in the list.
func (s *Session) Leave() {
	if !s.Return(func(g game.Game) bool { return table.IsLocal(g) && !g.Practice }) {
		s.Start(s.LocalSetup())
	}
}
