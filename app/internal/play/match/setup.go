package match

import (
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
