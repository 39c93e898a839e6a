package inarow

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/engine/internal/arena"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func TestEndgamesAgreeWithBruteForce(t *testing.T) {
	const empties = 8
	var p Player
	for _, exact := range []bool{false, true} {
		v, err := tictactoe.Unlisted(7, 4, exact)
		if err != nil {
			t.Fatal(err)
		}
		random, proofs := rand.New(rand.NewPCG(5, 0)), map[float64]int{}
		for min(proofs[0], proofs[1]) < samples(8, 1) {
			game := calmGame(v, v.Squares()-empties, random)
			if len(game.Legal()) > empties+2 {
				continue
			}
			choice := ask(&p, game, 20_000)
			after := game.After(choice.Square)
			if wins, loses := mustLose(after, empties), forcesWin(after, empties); wins != (choice.Chance == 1) || loses != (choice.Chance == 0) {
				t.Fatalf("exact %t, after %v: %+v wins is %t, and loses is %t", exact, game.Moves(), choice, wins, loses)
			}
			proofs[choice.Chance]++
		}
	}
}

// The loser searches further, so it would find a defence that the winner's proof had left out.
func TestAProvenWinIsWon(t *testing.T) {
	var p Player
	random := rand.New(rand.NewPCG(6, 0))
	for long := 0; long < samples(12, 2); {
		start := arena.Scatter(linesOfFive(t)[long%2], 8, 3, random)
		if ask(&p, start, 3000).Chance != 1 {
			continue
		}
		game := start
		for !game.Over() {
			choice := ask(&p, game, 30_000)
			if game.Turn() == start.Turn() && choice.Chance != 1 {
				t.Fatalf("the win after %v is gone after %v", start.Moves(), game.Moves())
			}
			game = after(game, choice.Square)
		}
		if game.Outcome().Winner() != start.Turn() {
			t.Fatalf("the win after %v ends %v", start.Moves(), game.Outcome())
		}
		if game.Ply() >= start.Ply()+9 {
			long++
		}
	}
}

func TestStopsAtTheFirstLookAtTheClock(t *testing.T) {
	var p Player
	random := rand.New(rand.NewPCG(7, 0))
	for _, v := range variants(t) {
		for plies := 0; plies < v.Squares(); plies += 10 {
			game := calmGame(v, plies, random)
			choice := p.Choose(move.Query{Game: game, Level: move.Expert, Think: 1, Elapsed: func() time.Duration { return time.Second }})
			if choice.Nodes > 2*pollEvery || !game.Allows(choice.Square) {
				t.Errorf("%s after %v and out of time: it chose %+v", v.ID(), game.Moves(), choice)
			}
		}
	}
}
