package match

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store"
)

// NextLevel returns the level to suggest, if the game on show is a win that
// ends a run of them against the computer, and there is a stronger level.
func (s *Session) NextLevel() (_ game.Opponent, suggested bool) {
	shown, opponents := s.Game(), game.Opponents()
	next := slices.Index(opponents, shown.Vs) + 1
	if !shown.Computer(game.Second) || shown.Result != game.FirstWon || next == len(opponents) {
		return "", false
	}
	return opponents[next], s.deps.Store.Matches.Run(shown) == store.RunLength
}
