package match

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/save"
)

// runToMoveUp is how many wins in a row show that a level has become too easy.
const runToMoveUp = 3

// NextLevel returns the level to suggest, if the game on show is a win that
// ends a run of them against the computer, and there is a stronger level.
func (s *Session) NextLevel() (_ save.Opponent, suggested bool) {
	shown, opponents := s.Game(), save.Opponents()
	next := slices.Index(opponents, shown.Vs) + 1
	if !shown.Computer(save.Second) || !isScored(shown) || shown.Result != save.FirstWon || next == len(opponents) {
		return "", false
	}
	run := 0
	for _, game := range s.deps.Store.Matches.List() {
		if game.Category() == shown.Category() && isScored(game) {
			if game.Result != save.FirstWon {
				break
			}
			run++
		}
	}
	return opponents[next], run >= runToMoveUp
}

func isScored(game save.Game) bool {
	return game.Over() && !game.Practice && game.Scoring != save.Unscored
}
