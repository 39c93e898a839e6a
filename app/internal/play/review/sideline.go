package review

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/play/coach"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// ToggleWhy plays out what follows the move played or the better one, or puts that away.
func (s *Session) ToggleWhy(topic coach.Topic) {
	switch r := s.Shown; {
	case r == nil:
	case s.coach.Topic() == topic:
		s.coach.CloseSideline()
	case topic == coach.PlayedMove:
		s.openSideline(topic, r.Before(), r.Played())
	case topic == coach.BetterMove && r.Better() != nil:
		s.openSideline(topic, r.Before(), r.Better().Square)
	}
}

// Try imagines a move on the board that is on show, and has the coach answer it.
func (s *Session) Try(square tictactoe.Square) {
	if s.Shown == nil {
		return
	}
	l := s.coach.Sideline()
	if l == nil {
		l = &coach.Sideline{From: s.Shown.Board()}
	}
	if l.After(l.Shown).Allows(square) {
		s.openSideline(coach.Idea, l.From, append(slices.Clip(l.Moves[:l.Shown]), square)...)
	}
}

func (s *Session) openSideline(topic coach.Topic, from tictactoe.Game, given ...tictactoe.Square) {
	s.Shown.steered = true
	s.coach.OpenSideline(topic, from, given...)
}
