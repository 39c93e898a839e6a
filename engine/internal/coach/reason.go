package coach

import (
	"slices"

	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/internal/search/solved"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// plainestFirst orders the reasons by how easy they are to follow.
var plainestFirst = []analysis.Reason{analysis.Wins, analysis.OnlyMove, analysis.Forks, analysis.Blocks, analysis.ForcesWin, analysis.StopsFork, analysis.OnlyDraw, analysis.HoldsOut, analysis.Strongest}

// exactAdvice picks, among the best moves, the one that is easiest to explain.
func (c *Coach) exactAdvice(p tictactoe.Position) analysis.Advice {
	solution, legal := c.Computer.Solution(p.Variant()), p.Legal()
	best := solution.Value(p)
	var losing []tictactoe.Square
	for _, square := range legal {
		if solution.MoveValue(p, square).Result == solved.Loss {
			losing = append(losing, square)
		}
	}
	var chosen analysis.Advice
	chosenRank := len(plainestFirst)
	// Centre, corners, edges: what a teacher would show first.
	for _, square := range []tictactoe.Square{4, 0, 2, 6, 8, 1, 3, 5, 7} {
		if !p.Allows(square) || solution.MoveValue(p, square) != best {
			continue
		}
		advice := explain(p, square, best.Chance())
		switch {
		case advice.Reason == analysis.ForcesWin:
			advice.Moves = best.Plies
		case advice.Reason == analysis.Strongest && len(losing) == len(legal):
			advice.Reason = analysis.HoldsOut
		case advice.Reason == analysis.Strongest && len(losing) == len(legal)-1:
			advice.Reason = analysis.OnlyDraw
		}
		if rank := slices.Index(plainestFirst, advice.Reason); rank < chosenRank {
			chosen, chosenRank = advice, rank
		}
	}
	if p.Variant().LineLoses() && best.Result != solved.Loss {
		chosen.Avoid = losing
	}
	return chosen
}

func estimatedAdvice(p tictactoe.Position, choice move.Choice) analysis.Advice {
	advice := explain(p, choice.Square, choice.Chance)
	if advice.Reason == analysis.Strongest {
		advice.Reason = largeBoardReason(p, choice.Square)
	}
	if board, sent := p.After(choice.Square).SentTo(); sent {
		advice.SendsTo = &board
	}
	return advice
}

// largeBoardReason returns what a move on a large board does, in the terms of its own game.
func largeBoardReason(p tictactoe.Position, square tictactoe.Square) analysis.Reason {
	if p.Variant().Nested() {
		return boardReason(p, square)
	}
	return rowReason(p, square)
}

// explain finds the first reason that holds for a move with the given chance.
func explain(p tictactoe.Position, square tictactoe.Square, chance float64) analysis.Advice {
	if wins(p, square) {
		return analysis.Advice{Square: square, Reason: analysis.Wins}
	}
	if len(p.Legal()) == 1 {
		return analysis.Advice{Square: square, Reason: analysis.OnlyMove}
	}
	if squares := fork(p, square); squares != nil {
		return analysis.Advice{Square: square, Reason: analysis.Forks, Squares: squares}
	}
	if move.Blocks(p, square) {
		return analysis.Advice{Square: square, Reason: analysis.Blocks, Squares: threatsLeft(p, square)}
	}
	if chance == 1 {
		return analysis.Advice{Square: square, Reason: analysis.ForcesWin}
	}
	if chance > 0 {
		if stopped := forksStopped(p, square); stopped != nil {
			return analysis.Advice{Square: square, Reason: analysis.StopsFork, Squares: stopped}
		}
	}
	return analysis.Advice{Square: square, Reason: analysis.Strongest}
}
