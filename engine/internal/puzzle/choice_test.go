package puzzle_test

import (
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/engine/internal/puzzle"
	"github.com/ninesquares/ninesquares/engine/internal/search"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func TestExpertProvesTheResultAllAlongAShortWin(t *testing.T) {
	var solver puzzle.Solver
	var computer search.Computer
	counts := []int{2, 2, 2}
	s := sample{"vanishing": counts, "ultimate": counts, "four": counts, "five": counts, "gomoku": counts}
	s.each(t, func(t *testing.T, game tictactoe.Game, win int) {
		t.Helper()
		_, line, err := solver.Solve(move.Query{Game: game}, win)
		if err != nil {
			t.Fatal(err)
		}
		for played := range line {
			q := move.Query{Game: play(t, game, line[:played]...), Level: move.Expert, Elapsed: func() time.Duration { return 0 }}
			if choice, want := computer.Choose(q), float64(1-played%2); choice.Chance != want {
				t.Errorf("after %v the computer has %+v, but the game ends in %d", q.Game.Moves(), choice, len(line)-played)
			}
		}
	})
}
