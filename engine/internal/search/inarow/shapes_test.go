package inarow

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// starsOf works out a side's stars from the lines of the board.
func starsOf(g *grid, mark tictactoe.Mark) (found [maxSquares]star) {
	var open [maxSquares][4][fittedLength + 1]shape // lines, by square, direction and marks held
	for _, squares := range g.lines() {
		var held [3]int
		for _, at := range squares {
			held[g.marks[at]]++
		}
		direction := slices.Index([]int{1, g.size, g.size + 1, g.size - 1}, squares[1]-squares[0])
		for _, at := range squares {
			if held[mark.Other()] == 0 && g.marks[at] == tictactoe.Empty {
				open[at][direction][held[mark]]++
			}
		}
	}
	for at := range open {
		for direction, lines := range open[at] {
			best := min(lines[0], 1) + min(lines[0]/3, 1)
			for marks, first := range []shape{twoShape, threeShape, fourShape, fourShape} {
				if n := lines[marks+1]; n > 0 {
					best = min(first+min(n, 3)-1, fourShape)
				}
			}
			found[at] += star(best) * star(starDigit[direction])
		}
	}
	return found
}

func TestChartsAgreeWithARecountAlongAnyPath(t *testing.T) {
	v, random := variant(t, "five"), rand.New(rand.NewPCG(11, 0))
	a := newAtlas(v.Size())
	for range samples(20, 3) {
		root := randomGame(v, random.IntN(50), random)
		a.start(root.Moves())
		game := root
		for range 60 {
			if game.Over() || random.IntN(5) == 0 {
				game = game.Rewind(root.Ply() + random.IntN(game.Ply()-root.Ply()+1)/2)
			}
			at := game.Legal()[random.IntN(len(game.Legal()))]
			a.follow(game.Ply()-root.Ply(), square(at))
			if game = after(game, at); random.IntN(2) == 0 {
				continue // The search asks for only some charts.
			}
			for s := range side(2) {
				for at, want := range starsOf(gridOf(game), tictactoe.X+tictactoe.Mark(s)) {
					if got := a.chart(game.Ply()-root.Ply()).star(at, s); got != want {
						t.Fatalf("after %v, side %d has the star %04d on %d, want %04d", game.Moves(), s, got, at, want)
					}
				}
			}
		}
	}
}

// The totals share a word, so new weights must not carry one out of its 16 bits.
func TestPackedTraitsEqualTheirPlainSums(t *testing.T) {
	v, random := variant(t, "five"), rand.New(rand.NewPCG(12, 0))
	a, j := newAtlas(v.Size()), newJudge(&fitted)
	for range 200 {
		game := randomGame(v, random.IntN(v.Squares()), random)
		a.start(game.Moves())
		packed, want := j.start, fitted.origin
		for at := range v.Squares() {
			s := a.chart(0).star(at, 0)
			packed += j.packed[s]
			s.eachTerm(func(term int) {
				for trait := range want {
					want[trait] += fitted.traits[trait][term]
				}
			})
		}
		var got [traits]int
		if got[0], got[1], got[2], got[3] = unpack(packed); got != want {
			t.Fatalf("after %v, the totals are %v, want %v", game.Moves(), got, want)
		}
	}
}
