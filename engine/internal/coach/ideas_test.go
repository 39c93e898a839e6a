package coach

import (
	"math/rand/v2"
	"testing"

	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// quick gives a query a small budget, and no clock to read.
func quick(game tictactoe.Game) move.Query { return move.Query{Game: game, Nodes: 1000} }

// playOut returns a seeded game between two of Easy, Medium and Hard.
func playOut(t *testing.T, c *Coach, variant string, seed uint64) tictactoe.Game {
	t.Helper()
	levels := [2]move.Level{move.Easy + move.Level(seed%3), move.Easy + move.Level(seed/3%3)}
	game := gameOf(t, variant)
	for !game.Over() {
		choice := c.Computer.Choose(move.Query{Game: game, Level: levels[game.Ply()%2], Seed: seed, Nodes: 1 << 30})
		game, _ = game.Play(choice.Square)
	}
	return game
}

func TestEveryReasonAndFaultOfTheLargeBoardsIsTrue(t *testing.T) {
	c, random, seen := newCoach(), rand.New(rand.NewPCG(1, 2)), map[string]bool{}
	for variant, faultsOf := range map[string]func(tictactoe.Position, tictactoe.Square, tictactoe.Square) []analysis.Fault{"ultimate": boardFaults, "five": rowFaults} {
		for seed := range uint64(5) {
			game := playOut(t, c, variant, seed)
			for ply := range game.Ply() - 1 {
				before := game.Rewind(ply)
				g, legal := gridOf(game.Variant().Size(), before.Moves()), before.Legal()
				for _, square := range []tictactoe.Square{game.Moves()[ply], legal[random.IntN(len(legal))]} {
					after := before.After(square)
					// A win in one is explained before any of these is looked for.
					if len(winningSquares(before.Position))+len(winningSquares(after)) > 0 || after.Over() {
						continue
					}
					reason := largeBoardReason(before.Position, square)
					if holds, _ := g.bears(reason, square); !holds && reason != analysis.Strongest {
						t.Fatalf("%s %v: %d is not %s", variant, before.Moves(), square, reason)
					}
					seen[string(reason)] = true
					for _, answer := range after.Legal() {
						for _, fault := range faultsOf(before.Position, square, answer) {
							if seen[string(fault)] = true; !g.has(fault, square, answer) {
								t.Fatalf("%s %v: %d then %d is not %s", variant, before.Moves(), square, answer, fault)
							}
						}
					}
				}
			}
		}
	}
	if want := 9 + 9; len(seen) != want {
		t.Errorf("saw %d reasons and faults, want all %d: %v", len(seen), want, seen)
	}
}

// explanation checks the verdict on an error, and returns what it offers: a fault, a reason, a proven line, or "nothing".
func explanation(t *testing.T, c *Coach, q move.Query, ply int, v analysis.Verdict) string {
	t.Helper()
	before, square := q.Game.Rewind(ply), q.Game.Moves()[ply]
	g := gridOf(q.Game.Variant().Size(), before.Moves())
	holds, known := g.bears(v.Best.Reason, v.Best.Square)
	if known && !holds {
		t.Errorf("%v: %+v is untrue", before.Moves(), v.Best)
	}
	if v.Fault != "" {
		var answer tictactoe.Square
		if v.Answer != nil {
			answer = *v.Answer
		}
		if !g.has(v.Fault, square, answer) || v.Answer != nil && !before.After(square).Allows(answer) {
			t.Errorf("%v: %d is not %s", before.Moves(), square, v.Fault)
		}
		return string(v.Fault)
	}
	if shared, _ := g.bears(v.Best.Reason, square); v.Best.Reason != analysis.Strongest && v.Best.Reason != analysis.ForcesWin && !shared {
		return string(v.Best.Reason)
	}
	if v.Allowed != nil {
		q.Game = q.Game.Rewind(ply + 1)
	} else {
		q.Game = before
	}
	if (v.Allowed != nil || v.Grade == analysis.MissedWin) && c.Line(q).Proven {
		return "proven line"
	}
	return "nothing"
}

// explainMistakes reviews games between the lower levels, and fails unless that percentage of their mistakes are explained.
func explainMistakes(t *testing.T, variant string, games uint64, nodes, percent int) {
	t.Helper()
	c, counts, slips, mistakes, moves := newCoach(), map[string]int{}, map[string]int{}, 0, 0
	for seed := range games {
		q := move.Query{Game: playOut(t, c, variant, seed), Nodes: nodes}
		moves += q.Game.Ply()
		for ply := range q.Game.Ply() {
			switch v := c.Judge(q, ply); v.Grade {
			case analysis.Mistake, analysis.MissedWin:
				counts[explanation(t, c, q, ply, v)]++
				mistakes++
			case analysis.Slip:
				slips[explanation(t, c, q, ply, v)]++
			}
		}
	}
	explained := mistakes - counts["nothing"]
	t.Logf("%s: %d of %d mistakes explained, in %d moves: %v; slips: %v", variant, explained, mistakes, moves, counts, slips)
	if mistakes == 0 || 100*explained < percent*mistakes {
		t.Errorf("want at least %d%%", percent)
	}
}

// A dozen games have some fifteen mistakes, so the mark is one that a rate of 80% nearly always reaches. The arena asks for the 80%.
func TestMostMistakesAreExplained(t *testing.T) {
	for _, variant := range []string{"ultimate", "five"} {
		explainMistakes(t, variant, 12, 1000, 55)
	}
}

func TestAFarAnswerInFiveInARowIsAMistake(t *testing.T) {
	c, corners := newCoach(), []tictactoe.Square{0, 10, 110, 120}
	if testing.Short() {
		corners = corners[:1]
	}
	for _, corner := range corners {
		v := c.Judge(move.Query{Game: gameOf(t, "five", 60, corner)}, 1)
		if v.Grade != analysis.Mistake || v.Fault != analysis.Strays {
			t.Errorf("answering on %d: %+v", corner, v)
		}
	}
}
