// Package solved plays the 3×3 variants from a table of every position.
package solved

import "github.com/ninesquares/ninesquares/engine/tictactoe"

// A Value is a result with best play, for the side that it is seen from.
type Value struct {
	Result Result
	// Plies counts both sides' moves until a win or a loss.
	Plies int
}

// Result is a loss, a draw or a win, in that order.
type Result int

// The results.
const (
	Loss Result = iota - 1
	Draw
	Win
)

func (r Result) String() string { return [...]string{"loss", "draw", "win"}[r-Loss] }

// Rank orders values: quick wins first, and slow losses ahead of quick ones.
func (v Value) Rank() int {
	const beyondAnyGame = 1000
	return int(v.Result) * (beyondAnyGame - v.Plies)
}

// Chance returns 0 for a loss, a half for a draw and 1 for a win.
func (v Value) Chance() float64 { return float64(v.Result-Loss) / 2 }

// earlier returns the value one move before, for the side that makes that move.
func (v Value) earlier() Value {
	if v.Result == Draw {
		return v
	}
	return Value{-v.Result, v.Plies + 1}
}

// A Solution holds the value of every position of a 3×3 variant.
type Solution struct {
	index  map[uint32]int32
	values []Value
}

// Value returns the value of p for the side to move.
func (s *Solution) Value(p tictactoe.Position) Value {
	if p.Over() {
		return finalValue(p)
	}
	// The table knows no move limit. A win that would come after it is a draw.
	if value := s.values[s.index[stateOf(&p).key()]]; p.Ply()+value.Plies <= p.Variant().MoveLimit() {
		return value
	}
	return Value{Result: Draw}
}

// MoveValue returns the value of playing square in p, for the side that plays it.
func (s *Solution) MoveValue(p tictactoe.Position, square tictactoe.Square) Value {
	return s.Value(p.After(square)).earlier()
}

func finalValue(p tictactoe.Position) Value {
	switch p.Outcome().Winner() {
	case tictactoe.Empty:
		return Value{Result: Draw}
	case p.Turn():
		return Value{Result: Win}
	}
	return Value{Result: Loss}
}

// Solve uses retrograde analysis: it works back from the ends of the game a ply at
// a time, which finds the shortest wins and copes with repeated positions.
// Whatever it never decides is a draw.
func Solve(v *tictactoe.Variant) *Solution {
	s := &Solution{index: map[uint32]int32{}}
	next := s.explore(tictactoe.New(v).Position)
	for plies, progress := 1, true; progress; plies++ {
		progress = false
		for i, successors := range next {
			if s.values[i].Result != Draw || len(successors) == 0 {
				continue
			}
			if best := s.best(successors); best.Plies == plies {
				s.values[i], progress = best, true
			}
		}
	}
	return s
}

func (s *Solution) best(successors []int32) Value {
	best := Value{Result: Loss}
	for _, i := range successors {
		if value := s.values[i].earlier(); value.Rank() > best.Rank() {
			best = value
		}
	}
	return best
}

// explore numbers the states breadth first, and returns each one's successors.
func (s *Solution) explore(start tictactoe.Position) (next [][]int32) {
	var found []tictactoe.Position
	number := func(p tictactoe.Position) int32 {
		key := stateOf(&p).key()
		i, known := s.index[key]
		if !known {
			i = int32(len(s.values))
			s.index[key] = i
			s.values = append(s.values, finalValue(p))
			found = append(found, p)
		}
		return i
	}
	for number(start); len(found) > 0; {
		layer := found
		found = nil
		for _, p := range layer {
			var successors []int32
			for _, square := range p.Legal() {
				successors = append(successors, number(p.After(square)))
			}
			next = append(next, successors)
		}
	}
	return next
}
