package inarow

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// puzzle breeds a position in which X's shortest win by fours takes exactly so
// many, and O has a three, so that X has no time for anything slower. It moves
// one mark at a time, and keeps each change that does not shorten the win.
func puzzle(v *tictactoe.Variant, fours int, random *rand.Rand) tictactoe.Game {
	const marks, patience = 44, 6000
	var p Player
	length := func(order []int) int {
		moves := make([]tictactoe.Square, marks)
		for i := range moves {
			moves[i] = tictactoe.Square(order[i])
		}
		game, err := tictactoe.Replay(v, moves)
		if err != nil || game.Over() {
			return -1
		}
		s := p.begin(move.Query{Game: game, Level: move.Expert, Nodes: math.MaxInt})
		if wins := s.Wins(0).Or(s.Wins(1)); wins.Any() || !s.CanFork(1) {
			return -1
		}
		s.level.fours = fours
		if _, score := s.shortestFours(s.Empty(), 2000); score > 0 {
			return (s.winIn(0) - score) / 2
		}
		return 0
	}
	for {
		order, longest := random.Perm(v.Squares()), -1
		for range patience {
			i, j := random.IntN(marks), random.IntN(len(order))
			order[i], order[j] = order[j], order[i]
			if n := length(order); n >= longest {
				longest = n
			} else {
				order[i], order[j] = order[j], order[i]
			}
			if longest == fours {
				game := tictactoe.New(v)
				for _, at := range order[:marks] {
					game = after(game, tictactoe.Square(at))
				}
				return game
			}
		}
	}
}

// Nine moves in all are four fours, their replies and the line. Nine of the winner's own are eight fours and the line.
func testWinsByFours(t *testing.T, puzzles int) {
	expert := computer(move.Expert)
	for _, fours := range []int{4, 5, 8, 9} {
		t.Run(fmt.Sprint(fours, " fours"), func(t *testing.T) {
			for seed := range uint64(puzzles) {
				start := puzzle(linesOfFive(t)[seed%2], fours, rand.New(rand.NewPCG(seed, uint64(fours))))
				g := gridOf(start)
				if !g.winsByFours(tictactoe.X, fours, map[grid]bool{}) || g.winsByFours(tictactoe.X, fours-1, map[grid]bool{}) {
					t.Fatalf("after %v, brute force finds another length of win", start.Moves())
				}
				game := start
				for !game.Over() {
					choice := expert.Ask(game, seed)
					if game.Turn() == tictactoe.X && choice.Chance != 1 {
						t.Fatalf("after %v, Expert sees no win: %+v", game.Moves(), choice)
					}
					game = after(game, choice.Square)
				}
				if game.Outcome() != tictactoe.XWins || game.Ply() > start.Ply()+2*fours+1 {
					t.Errorf("after %v, play went %v: %v", start.Moves(), game.Moves()[start.Ply():], game.Outcome())
				}
			}
		})
	}
}

func TestExpertPlaysOutLongWinsByFours(t *testing.T) { testWinsByFours(t, samples(4, 1)) }
