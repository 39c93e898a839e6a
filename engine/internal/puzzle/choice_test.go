package puzzle_test

import (
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/engine/internal/puzzle"
	"github.com/ninesquares/ninesquares/engine/internal/search"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func TestTheComputersProofsAreNoShorterThanTheExactOnes(t *testing.T) {
	var solver puzzle.Solver
	var computer search.Computer
	counts := []int{2, 2, 2}
	s := sample{"vanishing": counts, "ultimate": counts, "four": counts, "five": counts}
	s.each(t, func(t *testing.T, game tictactoe.Game, win int) {
		t.Helper()
		_, line, err := solver.Solve(move.Query{Game: game}, win)
		if err != nil {
			t.Fatal(err)
		}
		for played := range line {
			q := move.Query{Game: play(t, game, line[:played]...), Level: move.Expert, Elapsed: func() time.Duration { return 0 }}
			choice, exact := computer.Choose(q), len(line)-played
			// The loser may choose a defence that is not the longest.
			if wins := played%2 == 0; choice.Plies == 0 || choice.Plies%2 != exact%2 || wins && choice.Plies < exact {
				t.Errorf("after %v the computer has %+v, but the game ends in %d", q.Game.Moves(), choice, exact)
			}
		}
	})
}
