package match

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/table"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// Reset starts a new game with the same setup, or a practice game over again.
func (s *Session) Reset() {
	if s.Game().Practice {
		s.PractiseFrom(s.ResetPly())
	} else {
		s.Start(s.LocalSetup())
	}
}

// ResetPly returns how many moves Reset leaves on the board: those that a practice game began with.
func (s *Session) ResetPly() int {
	if s.Game().Practice {
		return min(s.Game().From, s.Position().Ply()) // An edited save may claim more.
	}
	return 0
}

// SwapSides starts a new game in which the other player goes first.
func (s *Session) SwapSides() {
	s.chosen = s.LocalSetup()
	s.chosen.Swapped = !s.chosen.Swapped
	s.Start(s.chosen)
}

// ChooseOpponent returns to the game against vs that was left unfinished, or starts one.
func (s *Session) ChooseOpponent(vs game.Opponent) {
	setup := s.LocalSetup()
	if vs == setup.Vs || !slices.Contains(game.Opponents(), vs) {
		return
	}
	setup.Vs = vs
	last, found := s.deps.Store.Matches.Latest(func(g game.Game) bool { return !g.Practice && g.Variant == setup.Variant && g.Vs == vs })
	if found && last.Begun() && !last.Over() {
		s.Open(last)
	} else {
		s.Start(setup)
	}
	s.chosen = s.LocalSetup()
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

func (s *Session) latestOf(variant string) (game.Game, bool) {
	return s.deps.Store.Matches.Latest(func(g game.Game) bool { return table.IsLocal(g) && !g.Practice && g.Variant == variant })
}

// EndPractice returns to the game that the practice came from.
func (s *Session) EndPractice() {
	practice := s.Game()
	reviewed := func(g game.Game) bool { return !g.Practice && g.Variant == practice.Variant && g.Begun() }
	if practice.Practice && !s.Return(reviewed) {
		s.returnTo(practice.Variant)
	}
}
