package match

import (
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/table"
	"github.com/ninesquares/ninesquares/engine/protocol"
)

// Reset starts a new game with the same setup, or a practice game over again.
func (s *Session) Reset() {
	if s.Game().Practice {
		s.Practise(s.Game().Moves[:s.ResetPly()])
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
	setup := s.LocalSetup()
	setup.Swapped = !setup.Swapped
	s.Start(setup)
}

// Choose returns to the game with this setup that was left unfinished, or starts one.
func (s *Session) Choose(setup game.Setup) {
	switch last, found := s.unfinished(setup); {
	case s.Game().Plain() == setup && !s.Game().Practice && !s.Game().Over():
	case found && last.Swapped == setup.Swapped:
		s.Open(last)
	default:
		s.Start(setup)
	}
}

// Resuming gives a setup the sides of its unfinished game, if it has one, so that Choose returns to that.
func (s *Session) Resuming(setup game.Setup) game.Setup {
	if last, found := s.unfinished(setup); found {
		setup.Swapped = last.Swapped
	}
	return setup
}

// unfinished returns the latest game of a variant and an opponent, if it has been begun and is not over.
func (s *Session) unfinished(setup game.Setup) (game.Game, bool) {
	last, found := s.deps.Store.Matches.Latest(func(g game.Game) bool { return !g.Practice && g.Variant == setup.Variant && g.Vs == setup.Vs })
	return last, found && last.Begun() && !last.Over()
}

// ChooseOpponent is Choose for the variant on show.
func (s *Session) ChooseOpponent(vs game.Opponent) {
	setup := s.LocalSetup()
	setup.Vs = vs
	s.Choose(s.Resuming(setup))
}

// UsualLevel returns the level at which the computer was last played, or Easy.
func (s *Session) UsualLevel() game.Opponent {
	if last, found := s.deps.Store.Matches.Latest(func(g game.Game) bool { return g.Computer(game.Second) }); found {
		return last.Vs
	}
	return game.Opponent(protocol.Easy)
}

func (s *Session) latestOf(variant string) (game.Game, bool) {
	return s.deps.Store.Matches.Latest(func(g game.Game) bool { return table.IsLocal(g) && !g.Practice && g.Variant == variant })
}

// EndPractice returns to the game that the practice came from.
func (s *Session) EndPractice() {
	practice := s.Game()
	reviewed := func(g game.Game) bool { return !g.Practice && g.Variant == practice.Variant && g.Begun() }
	if practice.Practice && !s.Return(reviewed) {
		s.Start(s.LocalSetup())
	}
}
