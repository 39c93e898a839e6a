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

func TestForcedWinsWithLinesOfFiveUseThrees(t *testing.T) {
	var p Player
	random := rand.New(rand.NewPCG(10, 0))
	for byThrees := 0; byThrees < samples(10, 2); {
		v := linesOfFive(t)[byThrees%2]
		game := randomGame(v, v.Squares()/6+random.IntN(20), random)
		if line := forcedWin(&p, game); line != nil {
			checkLine(t, game, line)
			if len(line) > 1 && !gridOf(game).winsByFours(game.Turn(), len(line)/2, map[grid]bool{}) {
				byThrees++
			}
		}
	}
	if line := forcedWin(&p, tictactoe.New(variant(t, "five"))); line != nil {
		t.Errorf("the empty board is won by %v", line)
	}
}

// O wins by threes that begin on the edge, where priors are low. The others need a three that prepares nothing yet.
func TestFindsUnlikelyWinsByThrees(t *testing.T) {
	for _, moves := range [][]tictactoe.Square{
		{61, 74, 96, 82, 94, 62, 72, 50, 83, 105, 38, 60, 70, 95, 51, 71, 93, 73, 47},
		{62, 69, 36, 37, 25, 47, 27, 26, 48, 60, 71, 57, 58, 68, 70, 81, 93, 79, 46, 82, 80, 89, 49},
		{41, 62, 30, 60, 52, 63, 61, 50, 38, 51, 39, 40, 73, 48, 47, 70, 80, 36, 72, 49, 57, 37, 81},
		{68, 59, 79, 50, 48, 58, 57, 46, 70, 80},
		{49, 71, 94, 70, 61, 73, 72, 83, 59, 62, 84, 39, 93, 60, 80, 92, 69, 79, 58, 47},
	} {
		game, err := tictactoe.Replay(variant(t, "five"), moves)
		if err != nil {
			t.Fatal(err)
		}
		if choice := ask(new(Player), game, 20_000); choice.Chance != 1 {
			t.Errorf("after %v: got %+v, want a proven win", moves, choice)
		}
	}
}

// The attack tries only the defences that it thinks could matter. This tries them all.
func TestAWinByThreesHoldsAgainstEveryReply(t *testing.T) {
	var p Player
	random := rand.New(rand.NewPCG(8, 0))
	for found := 0; found < samples(12, 2); {
		game := calmGame(linesOfFive(t)[found%2], 30+random.IntN(60), random)
		at, score := p.begin(move.Query{Game: game, Level: move.Expert, Nodes: 10_000}).winByThreats(5, 2000)
		if score == 0 || len(gridOf(after(game, tictactoe.Square(at))).wins(game.Turn())) > 0 {
			continue
		}
		found++
		game = after(game, tictactoe.Square(at))
		for _, reply := range game.Legal() {
			if next := after(game, reply); ask(&p, next, 20_000).Chance != 1 {
				t.Fatalf("the win is gone after %v", next.Moves())
			}
		}
	}
}
