//go:build arena

package ultimate

import (
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/engine/internal/arena"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
)

// counted logs at the end how many playouts a player got through, which shows how busy the machine was.
func counted(t *testing.T, name string, choose func(move.Query) move.Choice) func(move.Query) move.Choice {
	moves, playouts := 0, 0
	t.Cleanup(func() { t.Logf("%s ran %d playouts a move", name, playouts/moves) })
	return func(q move.Query) move.Choice {
		choice := choose(q)
		moves, playouts = moves+1, playouts+choice.Nodes
		return choice
	}
}

func TestArenaExpertAgainstPlainUCT(t *testing.T) {
	const think = 100 * time.Millisecond
	expert := arena.Player{Choose: counted(t, "Expert", new(Player).Choose), Level: move.Expert, Think: think}
	baseline := arena.Player{Choose: counted(t, "the baseline", newPlainUCT().choose), Think: think}
	wantScore(t, expert, baseline, 200, 0.8)
}

func TestArenaLadder(t *testing.T) {
	easy, medium, hard, expert := atLevel(move.Easy), atLevel(move.Medium), atLevel(move.Hard), atLevel(move.Expert)
	t.Run("easy against random moves", func(t *testing.T) { wantScore(t, easy, atRandom(), 1000, 0.75) })
	t.Run("a newcomer against easy", func(t *testing.T) { wantScore(t, newcomer(), easy, 1000, 0.5) })
	t.Run("medium against easy", func(t *testing.T) { wantScore(t, medium, easy, 1000, 0.75) })
	t.Run("hard against medium", func(t *testing.T) { wantScore(t, hard, medium, 400, 0.75) })
	t.Run("expert against hard", func(t *testing.T) { wantScore(t, expert, hard, 20, 0.75) })
}
