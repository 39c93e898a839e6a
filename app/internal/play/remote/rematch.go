package remote

import (
	"cmp"

	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
)

// Rematch takes up the friend's offer, or offers the same variant again.
func (s *Session) Rematch() { s.OfferRematch(cmp.Or(s.Asked().Rematch, s.Game().Variant)) }

// TakesOffers reports whether the friend's page understands an offer, and a change of variant. An earlier release does not.
func (s *Session) TakesOffers() bool { return s.Game().PeerHas != "" }

// OfferRematch asks for the next game, in which the other player starts. By message it opens at once, and its first link is the offer.
func (s *Session) OfferRematch(variant string) {
	if s.Refresh(); s.room != nil {
		s.room.declinedGame = ""
	}
	switch waiting := s.friendsNextGame(); {
	case waiting != nil:
		s.openRematch(waiting.Variant)
	case !s.Game().Over() || s.Request().Rematch == variant && s.Asked().Rematch == "":
	case !s.Live() || !s.TakesOffers() || s.Asked().Rematch == variant || s.superseded():
		s.openRematch(variant)
	default:
		request := s.Game().Request // An agreement to go back may have crossed with the ending, and has to find its request.
		request.Rematch = variant
		s.Decline()
		s.ask(request)
	}
}

func (s *Session) openRematch(variant string) {
	last, waiting := s.Game(), s.friendsNextGame()
	next := last.Rematch(last.ID.Plus(1))
	next.Variant = variant
	s.Open(next) // If it has begun, it opens as far as it has got.
	s.Note(session.Started, 0)
	if waiting != nil {
		s.receive(waiting)
	}
}

func (s *Session) superseded() bool {
	_, found := s.deps.Store.Matches.Find(s.Game().ID.Plus(1))
	return found
}

// friendsNextGame returns the friend's message from the next game, if they have gone on to it without an offer.
func (s *Session) friendsNextGame() *link.Message {
	if r := s.room; r != nil && r.nextGame != nil && r.nextGame.Game == s.Game().ID.Plus(1) && r.nextGame.Game != r.declinedGame && s.Game().Over() {
		return r.nextGame
	}
	return nil
}

// AwaitsFriend reports whether the friend is connected, but has yet to come to this rematch.
func (s *Session) AwaitsFriend() bool {
	g := s.Game()
	_, round := g.ID.Round()
	return s.Together() && round > g.FirstRound && !g.Over() && s.room.sharedGame != g.ID
}
