package match

import (
	"errors"
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// CanReset reports whether Reset would do anything.
func (s *Session) CanReset() bool {
	return !s.Elsewhere() || s.Game().Over() || s.canAsk(s.Position().Ply())
}

// Reset starts a new game with the same setup, or a practice game over again. A friend elsewhere is asked first.
func (s *Session) Reset() {
	if s.Elsewhere() && s.Session.Refresh() {
		return // It was aimed at a board that is gone.
	}
	switch game := s.Game(); {
	case game.Practice:
		s.practiseFrom(s.ResetPly())
	case !s.Elsewhere():
		s.Start(s.Setup())
	case game.Over():
		s.Rematch()
	default:
		s.askToTakeBack(s.Position().Ply())
	}
}

// SwapSides starts a new game in which the other player goes first.
func (s *Session) SwapSides() {
	s.chosen = s.Setup()
	s.chosen.Swapped = !s.chosen.Swapped
	s.Start(s.chosen)
}

// ChooseOpponent returns to the game against vs that was left unfinished, or starts one.
func (s *Session) ChooseOpponent(vs save.Opponent) {
	setup := s.Setup()
	if vs == setup.Vs || !slices.Contains(save.Opponents(), vs) {
		return
	}
	setup.Vs = vs
	last, found := s.deps.Store.Matches.Latest(func(game save.Game) bool { return !game.Practice && game.Category() == setup.Category() })
	if found && last.Begun() && !last.Over() {
		s.Open(last)
	} else {
		s.Start(setup)
	}
	s.chosen = s.Setup()
}

// ChooseVariant returns to a variant's game as it was left, or starts one with the chosen players.
func (s *Session) ChooseVariant(v *tictactoe.Variant) {
	if v != s.Position().Variant() {
		s.returnTo(v.ID())
	}
}

func (s *Session) returnTo(variant string) {
	if last, found := s.latestOf(variant); found && last.Begun() {
		s.Open(last)
		return
	}
	setup := s.chosen
	setup.Variant = variant
	s.Start(setup)
}

func (s *Session) latestOf(variant string) (save.Game, bool) {
	return s.deps.Store.Matches.Latest(func(game save.Game) bool { return isLocal(game) && game.Variant == variant })
}

// OpenLink shows the game in a link's fragment. After an error, nothing has changed.
func (s *Session) OpenLink(fragment string) error {
	if m, err := save.ReadMessage(fragment); !errors.Is(err, save.ErrNoMessage) {
		if err != nil {
			return err
		}
		return s.openMessage(m)
	}
	linked, err := save.ReadMatchLink(fragment)
	if err != nil {
		return err
	}
	if last, _ := s.latestOf(linked.Variant); linked.Vs == save.Friend && last.Vs == save.Friend && last.Swapped {
		linked.Swapped = true // A link says nothing of who sits where.
		position, _ := linked.Match()
		linked.Ending = linked.MatchEnding(position)
	}
	s.Session.OpenLink(linked)
	s.chosen = s.Setup()
	return nil
}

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
