package coach

import (
	"slices"

	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// Reasons and faults in the in-a-row games. Open threes belong to lines of five, and are not looked for in others.
const (
	five = 5
	// nearby is the furthest that a move can be from every mark, and still affect the game.
	nearby = 3
)

// A row is the squares in one direction through a move, which is in the middle, as far as a line can reach.
type row []tictactoe.Mark

// rowsThrough returns the four rows through an empty square, were side to play it. The edge is the other side's.
func rowsThrough(p tictactoe.Position, square tictactoe.Square, side tictactoe.Mark) (rows [4]row) {
	size, reach := p.Variant().Size(), p.Variant().LineLength()-1
	for i, d := range [...]struct{ down, right int }{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
		rows[i] = make(row, 0, 2*reach+1)
		for step := -reach; step <= reach; step++ {
			mark := side.Other()
			if y, x := int(square)/size+step*d.down, int(square)%size+step*d.right; min(x, y) >= 0 && max(x, y) < size {
				mark = p.At(tictactoe.Square(y*size + x))
			}
			rows[i] = append(rows[i], mark)
		}
		rows[i][reach] = side
	}
	return rows
}

// count returns on how many empty squares one more of the mover's marks would make test true.
func (r row) count(test func() bool) (n int) {
	for i, mark := range r {
		if mark == tictactoe.Empty {
			r[i] = r[len(r)/2]
			if test() {
				n++
			}
			r[i] = tictactoe.Empty
		}
	}
	return n
}

func (r row) complete() bool {
	middle := len(r) / 2
	first, last := middle, middle
	for first > 0 && r[first-1] == r[middle] {
		first--
	}
	for last < len(r)-1 && r[last+1] == r[middle] {
		last++
	}
	return last-first >= middle
}

func (r row) openFour() bool { return r.count(r.complete) > 1 }

// threats counts the directions in which a move makes each kind of threat. An open four is also a four.
type threats struct{ openFours, fours, threes int }

func threatsOf(p tictactoe.Position, square tictactoe.Square, side tictactoe.Mark) (t threats) {
	for _, r := range rowsThrough(p, square, side) {
		switch {
		case r.openFour():
			t.openFours++
			t.fours++
		case r.count(r.complete) > 0:
			t.fours++
		case p.Variant().LineLength() == five && r.count(r.openFour) > 0:
			t.threes++
		}
	}
	return t
}

func makesFour(p tictactoe.Position, square tictactoe.Square) bool {
	rows := rowsThrough(p, square, p.Turn())
	return slices.ContainsFunc(rows[:], func(r row) bool { return r.count(r.complete) > 0 })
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

// strays reports whether a move in Five in a Row is far from every mark, which is as good as passing.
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
