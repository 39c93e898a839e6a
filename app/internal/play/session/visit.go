package session

import (
	"cmp"

	"github.com/ninesquares/ninesquares/app/internal/game"
)

// Visit shows a finished game for a look. It stores nothing, so the game in play stays the one to come back to.
func (s *Session[P]) Visit(finished game.Game) {
	inPlay := cmp.Or(s.inPlay, new(s.game))
	if finished.Same(*inPlay) {
		s.EndVisit()
	} else if s.preview(finished) {
		s.inPlay, s.offer = inPlay, nil
		s.Note(Opened, 0)
	}
}

// Visiting reports whether the game on show is only being looked at.
func (s *Session[P]) Visiting() bool { return s.inPlay != nil }

// EndVisit returns to the game in play.
func (s *Session[P]) EndVisit() {
	if s.Visiting() && s.preview(s.games.CatchUp(*s.inPlay)) {
		s.Note(Opened, 0)
	}
}
