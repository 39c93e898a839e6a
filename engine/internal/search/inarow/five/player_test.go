package five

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
	random, proofs := rand.New(rand.NewPCG(5, 0)), map[float64]int{}
	for min(proofs[0], proofs[1]) < samples(8, 1) {
		game := calmGame(variant(t), squares-empties, random)
		if len(game.Legal()) > empties+2 {
			continue
		}
		choice := ask(&p, game, 20_000, 0)
		after := game.After(choice.Square)
		if wins, loses := mustLose(after, empties), forcesWin(after, empties); wins != (choice.Chance == 1) || loses != (choice.Chance == 0) {
			t.Fatalf("after %v, %+v wins is %t, and loses is %t", game.Moves(), choice, wins, loses)
		}
		proofs[choice.Chance]++
	}
}

// The loser searches further, so it would find a defence that the winner's proof had left out.
func TestAProvenWinIsWon(t *testing.T) {
	var p Player
	random := rand.New(rand.NewPCG(6, 0))
	for long := 0; long < samples(12, 1); {
		start := arena.Scatter(variant(t), 8, 3, random)
		if ask(&p, start, 3000, 0).Chance != 1 {
			continue
		}
		game := start
		for !game.Over() {
			choice := ask(&p, game, 30_000, 0)
			if game.Turn() == start.Turn() && choice.Chance != 1 {
				t.Fatalf("the win after %v is gone after %v", start.Moves(), game.Moves())
			}
			game, _ = game.Play(choice.Square)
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
	for plies := 0; plies < squares; plies += 10 {
		game := calmGame(variant(t), plies, random)
		choice := p.Choose(move.Query{Game: game, Think: 1, Elapsed: func() time.Duration { return time.Second }})
		if choice.Nodes > 2*pollEvery || !game.Allows(choice.Square) {
			t.Errorf("after %v and out of time, it chose %+v", game.Moves(), choice)
		}
	}
}

// The coach's verdicts must not depend on whose side Expert is on.
func TestOnlyAPlayingExpertFavoursItsOwnSide(t *testing.T) {
	var p Player
	random, favour := rand.New(rand.NewPCG(9, 0)), 0
	for range 100 {
		game := calmGame(variant(t), 12, random)
		for _, isImpartial := range []bool{true, false} {
			p.Choose(move.Query{Game: game, Nodes: 1, Impartial: isImpartial})
			asExpert := p.search.estimate().score
			p.search.root-- // Now the mover is Expert's rival.
			asRival := p.search.estimate().score
			if isImpartial && asExpert != asRival {
				t.Errorf("after %v, the impartial score is %d for Expert and %d for its rival", game.Moves(), asExpert, asRival)
			}
			favour += int(asExpert - asRival)
		}
	}
	if favour <= 0 {
		t.Errorf("a playing Expert favours its own side by %d in all", favour)
	}
}

func TestSearchDoesNotAllocate(t *testing.T) {
	var p Player
	q := move.Query{Game: tictactoe.New(variant(t)), Nodes: 3000}
	p.Choose(q)
	if allocations := testing.AllocsPerRun(5, func() { p.search.begin(q); p.search.run() }); allocations > 0 {
		t.Errorf("a search made %v allocations", allocations)
	}
}
