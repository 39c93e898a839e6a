package coach

import (
	"slices"
	"testing"

	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/internal/search"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func newCoach() *Coach { return &Coach{Computer: &search.Computer{}} }

func gameOf(tb testing.TB, variant string, moves ...tictactoe.Square) tictactoe.Game {
	tb.Helper()
	v, err := tictactoe.Lookup(variant)
	if err != nil {
		tb.Fatal(err)
	}
	game, err := tictactoe.Replay(v, moves)
	if err != nil {
		tb.Fatal(err)
	}
	return game
}

type pair struct {
	tictactoe.Game
	referee plain
}

// eachPosition visits every unfinished position once, where it can first arise.
// Vanishing's come round again, so it follows a sample of them on to the move limit.
func eachPosition(t *testing.T, variant string, visit func(pair)) {
	seen, repeats := map[[2]int]bool{}, 0
	layer := []pair{{gameOf(t, variant), newPlain(variant)}}
	for len(layer) > 0 {
		var next []pair
		for _, p := range layer {
			visit(p)
			for _, square := range p.referee.moves() {
				game, _ := p.Play(square)
				after := pair{game, p.referee.play(square)}
				switch key := [2]int{after.referee.key(), game.Ply() % 2}; {
				case game.Over():
				case !seen[key]:
					seen[key] = true
					next = append(next, after)
				case variant == "vanishing" && repeats < 200*game.Ply():
					repeats++
					next = append(next, after)
				}
			}
		}
		layer = next
	}
}

func isTrue(a analysis.Advice, g plain) bool {
	score, after := g.score(a.Square), g.play(a.Square)
	losing := g.where(func(square tictactoe.Square) bool { return g.score(square) < 0 })
	if wanted := g.variant == "misere" && score >= 0; wanted && !slices.Equal(a.Avoid, losing) || !wanted && a.Avoid != nil {
		return false
	}
	switch a.Reason {
	case analysis.Wins:
		return g.winsAt(a.Square)
	case analysis.OnlyMove:
		return len(g.moves()) == 1
	case analysis.Forks:
		return g.forksAt(a.Square) && slices.Equal(a.Squares, after.threats())
	case analysis.Blocks:
		left := slices.DeleteFunc(g.threats(), func(square tictactoe.Square) bool { return square == a.Square || !after.winsAt(square) })
		return slices.Contains(g.threats(), a.Square) && slices.Equal(a.Squares, left)
	case analysis.ForcesWin:
		return int(score) == 100-(g.ply+a.Moves)
	case analysis.StopsFork:
		allows := func(other tictactoe.Square) bool {
			return slices.Equal(g.play(other).where(g.play(other).forksAt), a.Squares)
		}
		return len(a.Squares) > 0 && len(g.where(allows)) > 0 && len(after.where(after.forksAt)) == 0 && score >= 0
	case analysis.OnlyDraw:
		return score == 0 && len(losing) == len(g.moves())-1
	case analysis.HoldsOut:
		return score < 0
	}
	// Having no simple reason has to be true too.
	return a.Reason == analysis.Strongest && score == 0 && len(losing) < len(g.moves())-1
}

func TestEveryHintIsABestMoveWithATrueReason(t *testing.T) {
	sign := map[string]int{"win": 1, "draw": 0, "loss": -1}
	for _, variant := range []string{"classic", "misere", "vanishing"} {
		t.Run(variant, func(t *testing.T) {
			if testing.Short() && variant == "vanishing" {
				t.Skip("its positions take seconds")
			}
			t.Parallel()
			c, reasons := newCoach(), map[analysis.Reason]int{}
			eachPosition(t, variant, func(p pair) {
				advice := c.Hint(move.Query{Game: p.Game})
				reasons[advice.Reason]++
				if p.referee.score(advice.Square) != p.referee.best() || !isTrue(advice, p.referee) {
					t.Fatalf("after %v: %+v", p.Moves(), advice)
				}
				for _, prospect := range c.Prospects(p.Position) {
					if want := p.referee.score(prospect.Square); int(want) != sign[prospect.Result]*(100-p.Ply()-prospect.Moves) {
						t.Fatalf("after %v: %+v, but it scores %d", p.Moves(), prospect, want)
					}
				}
			})
			t.Log(reasons)
		})
	}
}

func TestAHintGivesThePlainestReason(t *testing.T) {
	for _, c := range []struct {
		variant string
		moves   []tictactoe.Square
		want    analysis.Reason
	}{
		{"classic", []tictactoe.Square{0, 3, 1, 4}, analysis.Wins},
		{"classic", []tictactoe.Square{0, 4, 1}, analysis.Blocks},
		{"classic", []tictactoe.Square{0, 4, 8, 2}, analysis.Forks},
		{"classic", []tictactoe.Square{0, 4, 8}, analysis.StopsFork},
		{"classic", []tictactoe.Square{0}, analysis.OnlyDraw},
		{"classic", nil, analysis.Strongest},
		{"misere", nil, analysis.OnlyDraw},
		{"vanishing", nil, analysis.ForcesWin},
		{"four", []tictactoe.Square{0, 12, 1, 24, 2}, analysis.Blocks},
		{"five", []tictactoe.Square{59, 0, 60, 10, 61, 120}, analysis.Forks},
		{"five", []tictactoe.Square{59, 0, 60, 10, 61}, analysis.StopsFork},
	} {
		if got := newCoach().Hint(timed(gameOf(t, c.variant, c.moves...))); got.Reason != c.want {
			t.Errorf("%s after %v: %+v, want %v", c.variant, c.moves, got, c.want)
		}
	}
}

func TestAnUltimateHintSaysWhereItSendsTheOpponent(t *testing.T) {
	game := gameOf(t, "ultimate", 40)
	advice := newCoach().Hint(timed(game))
	for _, square := range game.After(advice.Square).Legal() {
		if board, _ := tictactoe.BoardOf(square); advice.SendsTo == nil || board != *advice.SendsTo {
			t.Fatalf("%+v, but the opponent may play square %d", advice, square)
		}
	}
}
