package coach

import (
	"slices"

	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// AdviceFits reports whether advice speaks only of squares and boards that a position has.
func AdviceFits(advice analysis.Advice, p tictactoe.Position) bool {
	offBoard := func(square tictactoe.Square) bool { return square < 0 || int(square) >= p.Variant().Squares() }
	return p.Allows(advice.Square) && !slices.ContainsFunc(slices.Concat(advice.Squares, advice.Avoid), offBoard) &&
		(advice.SendsTo == nil || *advice.SendsTo >= 0 && *advice.SendsTo < tictactoe.Boards)
}

// VerdictFits reports whether a verdict could be that on the move between two positions.
func VerdictFits(v analysis.Verdict, before, after tictactoe.Position) bool {
	return isPercent(v.Chance) && (v.Grade == analysis.Good || AdviceFits(v.Best, before)) &&
		(v.Allowed == nil || AdviceFits(*v.Allowed, after)) && (v.Answer == nil || after.Allows(*v.Answer))
}

// lineFits reports whether a line can be played from p, and ends the game if it claims a proof.
func lineFits(line *analysis.Line, p tictactoe.Position) bool {
	if line == nil {
		return false
	}
	for _, square := range line.Moves {
		if !p.Allows(square) {
			return false
		}
		p = p.After(square)
	}
	return isPercent(line.Chance) && (p.Over() || !line.Proven)
}

func isPercent(n int) bool { return n >= 0 && n <= 100 }
