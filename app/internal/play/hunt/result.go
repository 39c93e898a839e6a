package hunt

import (
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// noteDig adds to a branch that has just had a dig. A win is flawless only if every dig was the player's own, and none came by link.
func (s *Session) noteDig(branch *game.Branch) {
	before := s.Game()
	s.markLate(branch)
	branch.Millis = s.millis(before)
	if branch.Result == game.FirstWon && before.Mode != treasure.Classic && before.From == 0 && len(branch.DigsBeforeHints) == 0 {
		won, _ := s.core.Position().Dig(treasure.Square(branch.Moves[len(branch.Moves)-1])) // The session has checked it.
		branch.Flawless = firstGuess(won) == nil
	}
}

func firstGuess(g treasure.Game) *treasure.Guess {
	if guess, found := g.FirstGuess(); found {
		return &guess
	}
	return nil
}

// FirstGuess returns the first dig of a won Clue Hunt that was not proven safe, or nil.
func (s *Session) FirstGuess() *treasure.Guess { return s.guess }

// Result returns the won hunt on show, in the terms of a friend's result.
func (s *Session) Result() game.Challenge {
	g := s.Game()
	return game.Challenge{Digs: len(g.Moves), Hinted: len(g.DigsBeforeHints) > 0, Seconds: g.Seconds(), Flawless: g.Flawless}
}
