package solved

import (
	"math"
	"testing"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func TestMisereExpertPlaysEveryBestMoveAndNoOther(t *testing.T) {
	checkExpertPlaysEveryBestMoveAndNoOther(t, "misere")
}

func TestOpeningsHaveTheirKnownValues(t *testing.T) {
	for variant, want := range map[string]func(tictactoe.Square) (Result, int){
		"misere": func(square tictactoe.Square) (Result, int) {
			if square == 4 {
				return Draw, 0
			}
			return Loss, 9
		},
		"vanishing": func(square tictactoe.Square) (Result, int) {
			if edge := square%2 == 1; edge {
				return Win, 13
			}
			return Draw, 0
		},
	} {
		start := gameOf(t, variant)
		s := Solve(start.Variant())
		for _, square := range start.Legal() {
			if result, plies := want(square); s.MoveValue(start.Position, square) != (Value{result, plies}) {
				t.Errorf("%s, square %d: %+v, want %d in %d", variant, square, s.MoveValue(start.Position, square), result, plies)
			}
		}
	}
}

func TestVanishingHasTheKnownNumberOfStates(t *testing.T) {
	if testing.Short() {
		t.Skip("a count cannot be sampled")
	}
	seen := map[state]bool{}
	for queue := []tictactoe.Position{gameOf(t, "vanishing").Position}; len(queue) > 0; queue = queue[1:] {
		if p := queue[0]; !seen[stateOf(&p)] {
			seen[stateOf(&p)] = true
			for _, square := range p.Legal() {
				queue = append(queue, p.After(square))
			}
		}
	}
	if states := len(seen); states != 73_450 {
		t.Errorf("%d states, want 73,450", states)
	}
}

// Each value following from those after it proves them all, back from the move limit.
func TestVanishingExpertPlaysABestMoveAtEveryPly(t *testing.T) {
	start := gameOf(t, "vanishing")
	s := Solve(start.Variant())
	type valued struct {
		tictactoe.Position
		value Value
	}
	var next []valued
	ranks := map[state]int{} // Of the move that leads to each state of the next layer.
	for layer := []valued{{start.Position, s.Value(start.Position)}}; len(layer) > 0; layer, next = next, layer[:0] {
		if testing.Short() {
			layer = layer[:min(len(layer), 500)]
		}
		clear(ranks)
		for _, p := range layer {
			best, chosen := math.MinInt, math.MinInt
			choice := s.Choose(move.Query{Game: tictactoe.Game{Position: p.Position}, Level: move.Expert})
			for _, square := range p.Legal() {
				after := p.After(square)
				key := stateOf(&after)
				rank, seen := ranks[key]
				if !seen {
					value := s.Value(after)
					rank = value.earlier().Rank()
					if ranks[key] = rank; !after.Over() {
						next = append(next, valued{after, value})
					}
				}
				if best = max(best, rank); square == choice.Square {
					chosen = rank
				}
			}
			if p.value.Rank() != best || chosen != best {
				t.Fatalf("state %v at move %d: %+v by square %d, but the best rank is %d", stateOf(&p.Position), p.Ply(), p.value, choice.Square, best)
			}
		}
	}
}

func BenchmarkSolveVanishing(b *testing.B) {
	v, _ := tictactoe.Lookup("vanishing")
	for b.Loop() {
		Solve(v)
	}
}
