package match

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
)

// runToMoveUp is how many wins in a row show that a level has become too easy.
const runToMoveUp = 3

// NextLevel returns the level to suggest, if the game on show is a win that
// ends a run of them against the computer, and there is a stronger level.
func (s *Session) NextLevel() (_ game.Opponent, suggested bool) {
	shown, opponents := s.Game(), game.Opponents()
	next := slices.Index(opponents, shown.Vs) + 1
	if !shown.Computer(game.Second) || !isScored(shown) || shown.Result != game.FirstWon || next == len(opponents) {
		return "", false
	}
	run := 0
	for _, g := range s.deps.Store.Matches.List() {
		if score.CategoryOf(g.Setup) == score.CategoryOf(shown.Setup) && isScored(g) {
			if g.Result != game.FirstWon {
				break
			}
			run++
		}
	}
	return opponents[next], run >= runToMoveUp
}

func isScored(g game.Game) bool {
	return g.Over() && !g.Practice && g.Scoring != game.Unscored
}
