package inarow

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/transposition"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func eachShape(visit func(size, length int)) {
	sizes := []int{4, 12, 5, 6, 7, 8, 9, 10, 11}
	for _, size := range sizes[:samples(len(sizes), 2)] {
		for length := 3; length <= min(size, maxLength); length++ {
			visit(size, length)
		}
	}
}

func recount(g *grid, lines [][]int) (lineCounts [patterns]int16, tallies [maxSquares]tally) {
	for _, squares := range lines {
		var held [3]int
		for _, at := range squares {
			held[g.marks[at]]++
		}
		lineCounts[held[tictactoe.X]+8*held[tictactoe.O]]++
		for _, at := range squares {
			for s := range side(2) {
				if held[2-s] == 0 {
					tallies[at] += lineTally(s, held[tictactoe.Empty])
				}
			}
		}
	}
	return lineCounts, tallies
}

func TestCountsAgreeWithARecountThroughMovesAndUndos(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	eachShape(func(size, length int) {
		var b board
		b.reset(size, length, random)
		g, order := &grid{size: size, length: length}, random.Perm(size*size)
		lines := g.lines()
		for played := 0; played < len(order); {
			if played > 0 && random.IntN(3) == 0 {
				played--
				b.undo(square(order[played]))
				g.marks[order[played]] = tictactoe.Empty
			} else {
				b.play(square(order[played]))
				g.marks[order[played]] = tictactoe.X + tictactoe.Mark(played%2)
				played++
			}
			if lineCounts, tallies := recount(g, lines); b.lineCounts != lineCounts || [maxSquares]tally(b.tally[:]) != tallies {
				t.Fatalf("size %d, length %d: the counts are wrong after %v", size, length, order[:played])
			}
		}
	})
}

func TestWinningSquaresAgreeWithTheRules(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for _, v := range variants(t) {
		for range samples(300, 50) {
			game := randomGame(v, random.IntN(v.Squares()), random)
			var b board
			b.load(game, random)
			for _, at := range game.Legal() {
				if want := game.After(at).Outcome().Winner() != tictactoe.Empty; b.tally[at].wins(b.turn) != want {
					t.Fatalf("%s after %v: square %d wins is %t by the rules", v.ID(), game.Moves(), at, want)
				}
			}
		}
	}
}

func TestPlaysEveryShapeOfBoard(t *testing.T) {
	s := &search{table: new(transposition.Table)}
	eachShape(func(size, length int) {
		s.reset(size, length, rand.New(rand.NewPCG(3, 0)))
		g, winner := &grid{size: size, length: length}, tictactoe.Empty
		for mark := tictactoe.X; winner == tictactoe.Empty && s.empties > 0; mark = mark.Other() {
			at := s.answer(move.Query{Level: move.Hard, Elapsed: func() time.Duration { return 0 }}).Square
			if int(at) >= size*size || g.marks[at] != tictactoe.Empty {
				t.Fatalf("size %d, length %d: square %d is not free", size, length, at)
			}
			if g.marks[at] = mark; g.row(int(at), mark) >= length {
				winner = mark
			}
			s.play(square(at))
		}
		// Three in a row is an easy win on any of these boards, and a whole side is easily blocked.
		if length == 3 && winner != tictactoe.X || length == size && winner != tictactoe.Empty {
			t.Errorf("size %d, length %d: the winner is %v", size, length, winner)
		}
	})
}
