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

// Each is won by way of a three that prepares nothing yet. Without those, it takes from 27,000 to 360,000 positions.
func TestFindsAWinThatStartsWithALoneThree(t *testing.T) {
	for _, moves := range [][]tictactoe.Square{
		{62, 69, 36, 37, 25, 47, 27, 26, 48, 60, 71, 57, 58, 68, 70, 81, 93, 79, 46, 82, 80, 89, 49},
		{41, 62, 30, 60, 52, 63, 61, 50, 38, 51, 39, 40, 73, 48, 47, 70, 80, 36, 72, 49, 57, 37, 81},
		{68, 59, 79, 50, 48, 58, 57, 46, 70, 80},
		{49, 71, 94, 70, 61, 73, 72, 83, 59, 62, 84, 39, 93, 60, 80, 92, 69, 79, 58, 47},
	} {
		game, err := tictactoe.Replay(variant(t), moves)
		if err != nil {
			t.Fatal(err)
		}
		if choice := ask(new(Player), game, 10_000, 0); choice.Chance != 1 {
			t.Errorf("after %v: got %+v, want a proven win", moves, choice)
		}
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
		at, score := s.winByThreats(5, 2000)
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
