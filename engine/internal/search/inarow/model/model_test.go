package model

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/board"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// slowScore is the evaluation as the package comment gives it.
func slowScore(w *Weights, b *board.Board) int {
	kindOf, _ := Classify()
	var units [Units]int
	for whose := range board.Side(2) {
		for feature, origin := range w.Origin {
			total := int(origin)
			for at := range board.Square(b.Size() * b.Size()) {
				total += int(w.Features[kindOf[b.Shapes(b.Turn()^whose, at)]][feature])
			}
			for unit, weight := range w.Hidden[int(whose)*Features+feature] {
				units[unit] += max(total, 0) * int(weight)
			}
		}
	}
	score := int(w.BaseScore) * FeatureUnit
	for unit, sum := range units {
		score += max(sum>>8+int(w.Bias[unit]), 0) * int(w.Score[unit])
	}
	return max(-Surest, min(score/FeatureUnit, Surest))
}

func TestAFollowedGameIsEvaluatedAsFromNothing(t *testing.T) {
	v, err := tictactoe.Lookup("gomoku")
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range []*Model{Plain(), Trained()} {
		// Marks scattered over the whole board give far greater totals than real play does.
		for seed := range uint64(20) {
			b := board.Of(tictactoe.New(v).Position)
			var followed, fresh Accumulator
			m.Refresh(&followed, b)
			for depth, at := range rand.New(rand.NewPCG(seed, 0)).Perm(v.Squares()) {
				b.Play(board.Square(at))
				m.Follow(&followed, b, depth)
				m.Refresh(&fresh, b)
				if got, want := int(m.Evaluate(&followed, b.Turn()).Score), slowScore(m.weights, b); followed != fresh || got != want {
					t.Fatalf("seed %d, after %d moves: the score is %d, want %d; the accumulators agree is %t", seed, depth+1, got, want, followed == fresh)
				}
			}
		}
	}
}

func TestTheFileHoldsJustTheWeights(t *testing.T) {
	if _, examples := Classify(); len(examples) != Kinds {
		t.Errorf("there are %d kinds", len(examples))
	}
	if !bytes.Equal(Trained().weights.Encode(), trained) {
		t.Error("the weights do not encode to their file")
	}
}
