package inarow

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func forcedWin(p *Player, game tictactoe.Game) []tictactoe.Square {
	return p.ForcedWin(move.Query{Game: game, Elapsed: func() time.Duration { return 0 }})
}

// checkLine plays a line by the rules. The winner may never leave a win in one, and the loser must block each.
func checkLine(t *testing.T, start tictactoe.Game, line []tictactoe.Square) {
	t.Helper()
	game := start
	for _, at := range line {
		threats := gridOf(game).wins(start.Turn())
		if len(threats) > 0 && !slices.Contains(threats, int(at)) {
			t.Fatalf("after %v, the line %v ignores %v", start.Moves(), line, threats)
		}
		game = after(game, at)
	}
	if game.Outcome().Winner() != start.Turn() {
		t.Fatalf("after %v, the line %v ends %v", start.Moves(), line, game.Outcome())
	}
}

func TestForcedWinsOnFourAreWinsByAnExactSolver(t *testing.T) {
	var p Player
	v, random := variant(t, "four"), rand.New(rand.NewPCG(9, 0))
	exact := newSolver(v)
	for long := 0; long < samples(40, 5); {
		game := randomGame(v, 4+random.IntN(10), random)
		line := forcedWin(&p, game)
		if line == nil {
			continue
		}
		checkLine(t, game, line)
		if exact.value(after(game, line[0]), game.Turn()) != 1 {
			t.Fatalf("after %v, the line %v is not forced", game.Moves(), line)
		}
		if len(line) > 5 {
			long++
		}
	}
}

func TestForcedWinsOnFiveUseThrees(t *testing.T) {
	var p Player
	v, random := variant(t, "five"), rand.New(rand.NewPCG(10, 0))
	for byThrees := 0; byThrees < samples(10, 2); {
		game := randomGame(v, 20+random.IntN(20), random)
		if line := forcedWin(&p, game); line != nil {
			checkLine(t, game, line)
			if len(line) > 1 && !gridOf(game).winsByFours(game.Turn(), len(line)/2, map[grid]bool{}) {
				byThrees++
			}
		}
	}
	if line := forcedWin(&p, tictactoe.New(v)); line != nil {
		t.Errorf("the empty board is won by %v", line)
	}
}
