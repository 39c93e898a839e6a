package search

import (
	"math/rand/v2"
	"testing"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// hopeless returns the squares that the mover could take and the opponent would
// win on, if every move loses at once.
func hopeless(p tictactoe.Position) map[tictactoe.Square]bool {
	blocks := map[tictactoe.Square]bool{}
	for _, square := range p.Legal() {
		after, loses := p.After(square), false
		for _, answer := range after.Legal() {
			if after.After(answer).Outcome().Winner() != after.Turn() {
				continue
			}
			if loses = true; p.Allows(answer) {
				blocks[answer] = true
			}
		}
		if !loses {
			return nil
		}
	}
	return blocks
}

func TestALostComputerStillBlocks(t *testing.T) {
	var computer Computer
	for _, id := range []string{"classic", "ultimate", "four"} {
		variant, err := tictactoe.Lookup(id)
		if err != nil {
			t.Fatal(err)
		}
		random := rand.New(rand.NewPCG(1, 2))
		game := tictactoe.New(variant)
		for tries, found := 0, 0; found < 10; tries++ {
			if tries == 200_000 {
				t.Fatalf("%s: only %d lost positions had a threat to block", id, found)
			}
			if game.Over() {
				game = tictactoe.New(variant)
			}
			legal := game.Legal()
			if blocks := hopeless(game.Position); len(blocks) > 0 && len(blocks) < len(legal) {
				found++
				for level := move.Medium; level <= move.Expert; level++ {
					choice := computer.Choose(move.Query{Game: game, Level: level, Seed: random.Uint64(), Nodes: 1000})
					if !blocks[choice.Square] {
						t.Errorf("%s %v: level %d plays %d, want one of %v", id, game.Moves(), level, choice.Square, blocks)
					}
				}
			}
			game, _ = game.Play(legal[random.IntN(len(legal))])
		}
	}
}
