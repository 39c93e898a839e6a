package coach

import (
	"slices"

	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/board"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// Reasons and faults in the in-a-row games. Open threes belong to lines of five, and are not looked for in others.
const (
	five = 5
	// nearby is the furthest that a move can be from every mark, and still affect the game.
	nearby = 3
)

// threats counts the directions in which a move makes each kind of threat. An open four is also a four.
type threats struct{ openFours, fours, threes int }

// threatsOf returns those that a side would make on an empty square.
func threatsOf(p tictactoe.Position, square tictactoe.Square, side tictactoe.Mark) threats {
	shapes := board.Of(p).Shapes(board.Side(side-tictactoe.X), board.Square(square))
	t := threats{openFours: shapes.Count(board.Fork, board.Win), fours: shapes.Count(board.Four, board.Win)}
	if p.Variant().LineLength() == five {
		t.threes = shapes.Count(board.SplitThree, board.OpenThree)
	}
	return t
}

// mayFork returns the legal moves that are worth testing for a fork. In a row those are the fours, which spares playing every reply to the rest.
func mayFork(p tictactoe.Position) []tictactoe.Square {
	if p.Variant().Search() != tictactoe.InARowSearch {
		return p.Legal()
	}
	b := board.Of(p)
	fours := b.Fours(b.Turn())
	return slices.DeleteFunc(p.Legal(), func(square tictactoe.Square) bool { return !fours.Has(board.Square(square)) })
}

func (t threats) double() bool { return t.fours+t.threes > 1 }

func rowReason(p tictactoe.Position, square tictactoe.Square) analysis.Reason {
	made, stopped := threatsOf(p, square, p.Turn()), threatsOf(p, square, p.Turn().Other())
	switch {
	case made.double():
		return analysis.DoubleThreat
	case stopped.double():
		return analysis.StopsDouble
	case made.fours > 0:
		return analysis.Threatens
	case made.threes > 0:
		return analysis.MakesThree
	case stopped.threes > 0:
		return analysis.StopsThree
	}
	return analysis.Strongest
}

// rowFaults lists the faults of a move that gets the given answer, the gravest first.
func rowFaults(p tictactoe.Position, square, answer tictactoe.Square) (faults []analysis.Fault) {
	allowed := threatsOf(p.After(square), answer, p.Turn().Other())
	if allowed.openFours > 0 && p.Variant().LineLength() == five {
		faults = append(faults, analysis.LeavesThree)
	}
	if allowed.double() {
		faults = append(faults, analysis.AllowsDouble)
	}
	if strays(p, square) {
		faults = append(faults, analysis.Strays)
	}
	if allowed.threes > 0 {
		faults = append(faults, analysis.AllowsThree)
	}
	return faults
}

// strays reports whether a move, with lines of five, is far from every mark, which is as good as passing.
func strays(p tictactoe.Position, square tictactoe.Square) bool {
	size := tictactoe.Square(p.Variant().Size())
	for other := range size * size {
		down, right := other/size-square/size, other%size-square%size
		if p.At(other) != tictactoe.Empty && max(down, -down, right, -right) <= nearby {
			return false
		}
	}
	return p.Ply() > 0 && p.Variant().LineLength() == five
}
