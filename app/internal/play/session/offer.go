package session

import (
	"time"

	"github.com/ninesquares/ninesquares/app/internal/game"
)

// offerLasts is long enough to notice a mistaken press. After that, the game is still in the list of games.
const offerLasts = 10 * time.Second

// offerBack offers, for a moment, the way back to an unfinished game that has just left the screen.
func (s *Session[P]) offerBack(left game.Game) {
	if left.ID == s.game.ID || len(left.Moves) == 0 || !left.Begun() || left.Over() || left.Practice {
		return
	}
	s.offer = &left
	s.deps.After(offerLasts, func() {
		if s.offer == &left {
			s.offer = nil
		}
	})
}

// withdrawOffer keeps the offer only over an empty board, so that a second Reset does not spend it.
func (s *Session[P]) withdrawOffer() {
	if s.game.Begun() {
		s.offer = nil
	}
}

// Offer returns the game that BringBack would show.
func (s *Session[P]) Offer() (game.Game, bool) {
	if s.offer == nil {
		return game.Game{}, false
	}
	return *s.offer, true
}

// BringBack returns to the game on offer.
func (s *Session[P]) BringBack() {
	if g, offered := s.Offer(); offered {
		s.Open(g)
		s.offer = nil
	}
}
