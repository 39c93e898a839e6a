package hunt

import (
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// Newcomer reports whether the player has yet to finish or skip the guided map, or win a Clue Hunt.
func (s *Session) Newcomer() bool { return !s.deps.Store.Settings.Get().TourDone() }

// Tour returns the guided map while it is on show, and otherwise nil.
func (s *Session) Tour() *Tour { return s.tour }

// StartTour lays the guided map over the hunt on show.
func (s *Session) StartTour() {
	s.tour = &Tour{hunt: s, huntID: s.Game().ID, game: treasure.Guided()}
	s.core.Note(session.Started, 0)
}

// EndTour returns to the hunt on show, and offers the guided map no more.
func (s *Session) EndTour() {
	s.stopOffering()
	if s.tour != nil {
		s.tour = nil
		s.core.Note(session.Opened, 0)
	}
}

func (s *Session) stopOffering() {
	if s.Newcomer() {
		s.deps.Store.Settings.Update((*store.Settings).FinishTour)
	}
}

// tourIfNewcomer starts the guided map for a newcomer who has chosen a Clue Hunt. A day's map, or one that is begun, opens at once.
func (s *Session) tourIfNewcomer() {
	s.tour = nil
	if _, daily := s.Game().Date(); s.Newcomer() && s.Game().Mode != treasure.Classic && !daily && len(s.Game().Moves) == 0 {
		s.StartTour()
	}
}

// learnByWinning takes a won Clue Hunt as proof that the rules are known.
func (s *Session) learnByWinning() {
	if s.Game().Mode != treasure.Classic && s.Game().Result == game.FirstWon {
		s.stopOffering()
	}
}
