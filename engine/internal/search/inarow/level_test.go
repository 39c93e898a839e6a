package inarow

import (
	"hash/crc32"
	"slices"
	"testing"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A record against a level means something only while that level stays as it
// was. The checksums are of the games that the think command of 66973b9 plays.
func TestTheLowerLevelsPlayTheReleasedGames(t *testing.T) {
	for _, c := range []struct {
		variant  string
		level    move.Level
		checksum uint32
	}{
		{"four", move.Easy, 0x230cc58c},
		{"four", move.Medium, 0xff02103a},
		{"four", move.Hard, 0xbccb886d},
		{"five", move.Easy, 0xa2f10370},
		{"five", move.Medium, 0x06703a65},
		{"five", move.Hard, 0x02597868},
	} {
		var moves []byte
		player := computer(c.level)
		for seed := range uint64(4) {
			for game := tictactoe.New(variant(t, c.variant)); !game.Over(); {
				at := player.Ask(game, seed).Square
				game, moves = after(game, at), append(moves, byte(at))
			}
		}
		if crc32.ChecksumIEEE(moves) != c.checksum {
			t.Errorf("%s, level %d plays other games now: %v", c.variant, c.level, moves)
		}
	}
}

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
