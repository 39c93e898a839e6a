package remote

import (
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
)

// A doubt is the last message that was heard, and how it compared. Only the player can settle one that was refused.
type doubt struct {
	message    *link.Message
	comparison Comparison
}

// Comparison returns how the last message compared with its game, until the game changes.
func (s *Session) Comparison() Comparison { return s.doubt.comparison }

// MovesToCatchUp returns the moves that CatchUp would add, if it would only add to the board on show.
func (s *Session) MovesToCatchUp() game.Moves {
	g, m := s.Game(), s.doubt.message
	if s.doubt.comparison != MovesForUs || m.Game != g.ID || m.Variant != g.Variant || g.Over() || !m.Moves.StartWith(g.Played()) {
		return nil
	}
	return m.Moves[len(g.Played()):]
}

// CatchUp takes in a message that differs from the game here, as the player vouches for it.
func (s *Session) CatchUp() {
	if m := s.doubt.message; s.doubt.comparison.CanCatchUp() {
		opened := s.opened
		s.open(m, true)
		s.opened = opened
		s.Resume()
	}
}

// Knocking reports whether another browser asks for the friend's seat.
func (s *Session) Knocking() bool {
	return s.doubt.comparison == Stranger || s.room != nil && s.room.visitor != nil
}

// LetIn gives the friend's seat to the browser that asks for it.
func (s *Session) LetIn() {
	switch m := s.doubt.message; {
	case s.doubt.comparison == Stranger:
		s.deps.Store.Unite(s.Game().PeerID, m.From, s.deps.Now())
		s.open(m, false)
	case s.Knocking():
		s.admitVisitor()
	}
}

// Dismiss leaves the game as it is here, and any visitor outside.
func (s *Session) Dismiss() {
	if s.doubt.comparison != Stranger && s.Knocking() {
		s.room.turnedAway, s.room.visitor = visitor{id: s.room.visitor.id, ticksLeft: notNowLasts}, nil
	}
	s.doubt = doubt{}
}

// ForgetOldLink is for a link that a reload has opened again, of which there is nothing to say if the game has gone on.
func (s *Session) ForgetOldLink() {
	if s.doubt.comparison == Behind {
		s.doubt = doubt{}
	}
}
