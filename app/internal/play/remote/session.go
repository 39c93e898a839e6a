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
	// opened is the friend's link that was last opened, and nameless is set if the player had no name then.
	opened   *link.Message
	nameless bool
	// chosen is set once the game on show is not just the one that the page loaded with.
	chosen bool
	// declined, cancelled and doubt last until the game changes.
	declined, cancelled bool
	doubt               doubt
}

// New returns a session for the games on t. The relay waits for Resume.
func New(deps session.Deps, t *table.Table) *Session { return &Session{Table: t, deps: deps} }

// GameChanged drops whatever was about the game as it stood before.
func (s *Session) GameChanged() {
	s.declined, s.cancelled, s.doubt, s.chosen = false, false, doubt{}, true
}

// Waiting reports whether the game goes on, but the person here cannot move.
func (s *Session) Waiting() bool {
	return !s.Position().Over() && (s.Holder(s.Position().Turn()) != session.Here || s.Asking() || s.SeatTaken() || s.Comparison() == MovesForUs)
}

// Allows reports whether Press would play square.
func (s *Session) Allows(square tictactoe.Square) bool {
	return !s.Waiting() && s.Position().Allows(square)
}

// Press plays square for the person here, if they may play it.
func (s *Session) Press(square tictactoe.Square) {
	played := func(branch *game.Branch) {
		s.NameGiven()
		branch.Asked, branch.Looking = game.Request{}, false
	}
	if s.Refresh() || s.Waiting() || s.PlayWith(session.Here, int(square), played) != nil {
		s.Note(session.Refused, int(square))
	}
}

// Leave goes back to the games on this device. The friend's stays in the list.
func (s *Session) Leave() {
	if !s.Return(func(g game.Game) bool { return table.IsLocal(g) && !g.Practice }) {
		s.Start(s.LocalSetup())
	}
}
