package five

import (
	"math/rand/v2"
	"testing"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// O wins by threes that begin on the edge, where priors are low. Alpha-beta alone needs over 64,000 positions.
func TestFindsAnUnlikelyWinByThrees(t *testing.T) {
	game, err := tictactoe.Replay(variant(t), []tictactoe.Square{61, 74, 96, 82, 94, 62, 72, 50, 83, 105, 38, 60, 70, 95, 51, 71, 93, 73, 47})
	if err != nil {
		t.Fatal(err)
	}
	if choice := ask(new(Player), game, 8000, 0); choice.Chance != 1 {
		t.Errorf("got %+v, want a proven win", choice)
	}
}

// The attack tries only the defences that it thinks could matter. This tries them all.
func TestAWinByThreesHoldsAgainstEveryReply(t *testing.T) {
	var p Player
	s, random := &search{evaluator: newEvaluator(&fitted)}, rand.New(rand.NewPCG(8, 0))
	for found := 0; found < samples(12, 2); {
		game := calmGame(variant(t), 20+random.IntN(40), random)
		s.load(game.Moves(), random)
		s.begin(move.Query{Nodes: budget})
		at, score := s.winByThreats(4 * onePly)
		if score == 0 || len(threatsAfter(game.Position, tictactoe.Square(at))) > 0 {
			continue
		}
		found++
		game, _ = game.Play(tictactoe.Square(at))
		for _, reply := range game.Legal() {
			if next, _ := game.Play(reply); ask(&p, next, 2000, 0).Chance != 1 {
				t.Fatalf("the win is gone after %v", next.Moves())
			}
		}
	}
}
