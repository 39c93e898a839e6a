package match

import "github.com/ninesquares/ninesquares/app/internal/save"

// Practise starts a practice game from just before the move that the review shows.
// If that move was the computer's, it starts from the person's nearest turn.
func (s *Session) Practise() {
	review := s.Coach.Review()
	if review == nil {
		return
	}
	switch ply := review.Move - 1; {
	case !s.isComputer(s.Position().Rewind(ply).Turn()):
		s.practiseFrom(ply)
	case review.Move < review.Moves:
		s.practiseFrom(ply + 1)
	default:
		s.practiseFrom(ply - 1)
	}
}

func (s *Session) practiseFrom(ply int) {
	setup := s.Setup()
	setup.Practice = true
	s.Start(setup, s.Game().Moves[:ply]...)
}

// EndPractice returns to the game that the practice came from.
func (s *Session) EndPractice() {
	practice := s.Game()
	reviewed := func(game save.Game) bool { return !game.Practice && game.Variant == practice.Variant && game.Begun() }
	if practice.Practice && !s.Return(reviewed) {
		s.returnTo(practice.Variant)
	}
}
