package coach

import (
	"testing"

	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func TestALineOnASmallBoardIsBestPlayToTheEnd(t *testing.T) {
	c := newCoach()
	for _, variant := range []string{"classic", "misere"} {
		eachPosition(t, variant, func(p pair) {
			if p.Ply() > 3 {
				return
			}
			line, g := c.Line(move.Query{Game: p.Game}), p.referee
			for _, square := range line.Moves {
				if g.score(square) != g.best() {
					t.Fatalf("%s %v: %+v is not best on %d", variant, p.Moves(), line, square)
				}
				g = g.play(square)
			}
			if !line.Proven || len(g.moves()) > 0 {
				t.Fatalf("%s %v: %+v stops short", variant, p.Moves(), line)
			}
		})
	}
}

func TestAProvenLineEndsAsItSaysAndAnEstimateIsShort(t *testing.T) {
	chanceOf := map[tictactoe.Mark]int{tictactoe.X: 100, tictactoe.Empty: 50, tictactoe.O: 0}
	for _, variant := range []string{"ultimate", "four", "five", "gomoku"} {
		c, kinds := newCoach(), map[bool]bool{}
		for seed := range uint64(3) {
			whole := playOut(t, c, variant, seed)
			for ply := whole.Ply(); ply >= 0; ply -= 4 {
				game := whole.Rewind(ply)
				line := c.Line(quick(game))
				end, err := tictactoe.Replay(game.Variant(), append(game.Moves(), line.Moves...))
				switch kinds[line.Proven] = true; {
				case err != nil:
					t.Fatalf("%s %v: %+v: %v", variant, game.Moves(), line, err)
				case line.Proven && (!end.Over() || line.Chance != chanceOf[end.Outcome().Winner()]):
					t.Errorf("%s %v: %+v ends %v", variant, game.Moves(), line, end.Outcome())
				case !line.Proven && (len(line.Moves) == 0 || len(line.Moves) > analysis.EstimatedMoves):
					t.Errorf("%s %v: the estimate is %+v", variant, game.Moves(), line)
				}
			}
		}
		if len(kinds) != 2 {
			t.Errorf("%s had only lines whose Proven is %v", variant, kinds)
		}
	}
}
