package coach

import (
	"slices"

	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// findFault says what sets an error apart from the best move. What is true of both explains nothing.
func (c *Coach) findFault(q move.Query, verdict *analysis.Verdict, before, after tictactoe.Game) {
	square, _ := after.Last()
	if verdict.Best.Reason == largeBoardReason(before.Position, square) && verdict.Best.Reason != analysis.TakesBoard {
		verdict.Best.Reason = analysis.Strongest
	}
	instead, _ := before.Play(verdict.Best.Square)
	shared := c.faults(q, before, instead)
	for _, fault := range c.faults(q, before, after) {
		if slices.Contains(shared, fault) {
			continue
		}
		verdict.Fault = fault
		if fault != analysis.Strays && fault != analysis.GivesFreeMove {
			verdict.Answer = new(c.search(q, after).Square)
		}
		return
	}
}

// faults lists those of the move from before to after, given the opponent's best answer.
func (c *Coach) faults(q move.Query, before, after tictactoe.Game) []analysis.Fault {
	if after.Over() {
		return nil
	}
	square, _ := after.Last()
	answer := c.search(q, after).Square
	if before.Variant().Nested() {
		return boardFaults(before.Position, square, answer)
	}
	return rowFaults(before.Position, square, answer)
}
