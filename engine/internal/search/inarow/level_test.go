package inarow

import (
	"slices"
	"testing"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func TestResistsALossByBlocking(t *testing.T) {
	for _, c := range []struct{ moves, blocks []tictactoe.Square }{
		{[]tictactoe.Square{24, 0, 25, 10, 26, 110, 90, 120, 91, 65, 92}, []tictactoe.Square{23, 27, 89, 93}}, // two open threes
		{[]tictactoe.Square{24, 0, 25, 10, 26, 110, 27}, []tictactoe.Square{23, 28}},                          // an open four
	} {
		game, err := tictactoe.Replay(variant(t, "five"), c.moves)
		if err != nil {
			t.Fatal(err)
		}
		for level := move.Medium; level <= move.Expert; level++ {
			for seed := range uint64(5) {
				if choice := computer(level).Ask(game, seed); !slices.Contains(c.blocks, choice.Square) || level == move.Expert && choice.Chance != 0 {
					t.Errorf("level %d after %v: got %+v, want a block, and from Expert a proven loss", level, c.moves, choice)
				}
			}
		}
	}
}
