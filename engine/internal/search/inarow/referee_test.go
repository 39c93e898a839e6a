package inarow

import (
	"math/bits"
	"slices"

	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// This file judges positions by brute force. It shares no code with the computer.

var directions = [...][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}}

type grid struct {
	size, length int
	exact        bool
	marks        [tictactoe.MaxSquares]tictactoe.Mark
}

func gridOf(game tictactoe.Game) *grid {
	g := &grid{size: game.Variant().Size(), length: game.Variant().LineLength(), exact: game.Variant().ExactLine()}
	for _, at := range game.Moves() {
		g.marks[at] = game.At(at)
	}
	return g
}

func (g *grid) inside(row, column int) bool {
	return min(row, column) >= 0 && max(row, column) < g.size
}

// row returns the longest unbroken row that mark would have by playing at, and that is not too long to count.
func (g *grid) row(at int, mark tictactoe.Mark) (longest int) {
	for _, d := range directions {
		length := 1
		for _, way := range [...]int{1, -1} {
			r, c := at/g.size+way*d[0], at%g.size+way*d[1]
			for ; g.inside(r, c) && g.marks[r*g.size+c] == mark; r, c = r+way*d[0], c+way*d[1] {
				length++
			}
		}
		if !g.exact || length <= g.length {
			longest = max(longest, length)
		}
	}
	return longest
}

// wins lists the squares on which mark would win at once.
func (g *grid) wins(mark tictactoe.Mark) (squares []int) {
	for at := range g.size * g.size {
		if g.marks[at] == tictactoe.Empty && g.row(at, mark) >= g.length {
			squares = append(squares, at)
		}
	}
	return squares
}

// lines lists the squares of every stretch that would win.
func (g *grid) lines() (lines [][]int) {
	for at := range g.size * g.size {
		for _, d := range directions {
			var squares []int
			for r, c := at/g.size, at%g.size; g.inside(r, c) && len(squares) < g.length; r, c = r+d[0], c+d[1] {
				squares = append(squares, r*g.size+c)
			}
			if len(squares) == g.length {
				lines = append(lines, squares)
			}
		}
	}
	return lines
}

// nearlyFills reports whether enough of mark's lie in line with a square for a move on it to be a four.
func (g *grid) nearlyFills(at int, mark tictactoe.Mark) bool {
	for _, d := range directions {
		held := 0
		for i := 1 - g.length; i < g.length; i++ {
			if r, c := at/g.size+i*d[0], at%g.size+i*d[1]; g.inside(r, c) && g.marks[r*g.size+c] == mark {
				held++
			}
		}
		if held >= g.length-2 {
			return true
		}
	}
	return false
}

// winsByFours reports whether mark, to move, wins with at most limit fours and then the line.
func (g *grid) winsByFours(mark tictactoe.Mark, limit int, failed map[grid]bool) bool {
	if limit == 0 || failed[*g] {
		return false
	}
	threats := g.wins(mark.Other())
	for at := range g.size * g.size {
		if g.marks[at] != tictactoe.Empty || len(threats) > 1 || len(threats) == 1 && threats[0] != at {
			continue
		}
		if !g.nearlyFills(at, mark) {
			continue
		}
		next := *g
		next.marks[at] = mark
		switch replies := next.wins(mark); {
		case len(replies) > 1:
			return true
		case len(replies) == 1:
			if next.marks[replies[0]] = mark.Other(); next.winsByFours(mark, limit-1, failed) {
				return true
			}
		}
	}
	failed[*g] = true
	return false
}

// A solver knows the exact result of any position on a board of up to 31 squares.
type solver struct {
	lines []uint32
	known map[uint64]bool
}

func newSolver(v *tictactoe.Variant) *solver {
	s := &solver{known: map[uint64]bool{}}
	for _, squares := range gridOf(tictactoe.New(v)).lines() {
		var line uint32
		for _, at := range squares {
			line |= 1 << at
		}
		s.lines = append(s.lines, line)
	}
	return s
}

// value returns mark's score with best play: 0, a half or 1.
func (s *solver) value(game tictactoe.Game, mark tictactoe.Mark) float64 {
	var held [3]uint32
	for _, at := range game.Moves() {
		held[game.At(at)] |= 1 << at
	}
	switch {
	case s.wins(held[mark], held[mark.Other()], game.Turn() == mark):
		return 1
	case s.wins(held[mark.Other()], held[mark], game.Turn() != mark):
		return 0
	}
	return 0.5
}

func (s *solver) wins(attacker, defender uint32, attackerMoves bool) bool {
	const whole = 1 << 8
	var weights [32]int
	potential := 0
	for _, line := range s.lines {
		if line&^attacker == 0 || line&^defender == 0 {
			return line&^attacker == 0
		}
		if line&defender == 0 {
			weight := whole >> bits.OnesCount32(line&^attacker)
			potential += weight
			for gaps := line &^ attacker; gaps != 0; gaps &= gaps - 1 {
				weights[bits.TrailingZeros32(gaps)] += weight
			}
		}
	}
	// Erdős and Selfridge: a defender who moves with the potential under one can block every line.
	if potential < whole/2 || potential < whole && !attackerMoves {
		return false
	}
	key := uint64(attacker)<<32 | uint64(defender)<<1
	if attackerMoves {
		key++
	}
	result, found := s.known[key]
	if !found {
		result = attackerMoves == slices.ContainsFunc(s.moves(attacker, defender, attackerMoves, &weights), func(at int) bool {
			if attackerMoves {
				return s.wins(attacker|1<<at, defender, false)
			}
			return !s.wins(attacker, defender|1<<at, true)
		})
		s.known[key] = result
	}
	return result
}

// moves lists the empty squares, heaviest first, or else a win or a block alone.
func (s *solver) moves(mover, other uint32, asGiven bool, weights *[32]int) (moves []int) {
	if !asGiven {
		mover, other = other, mover
	}
	var empty uint32
	for _, held := range [...]uint32{mover, other} {
		for _, line := range s.lines {
			gaps := line &^ (mover | other)
			if empty |= gaps; gaps == line&^held && bits.OnesCount32(gaps) == 1 {
				return []int{bits.TrailingZeros32(gaps)}
			}
		}
	}
	moves = make([]int, 0, bits.OnesCount32(empty))
	for ; empty != 0; empty &= empty - 1 {
		moves = append(moves, bits.TrailingZeros32(empty))
	}
	slices.SortFunc(moves, func(a, b int) int { return weights[b] - weights[a] })
	return moves
}

// winningMoves lists the mover's wins in one.
func winningMoves(p tictactoe.Position) []tictactoe.Square {
	return slices.DeleteFunc(p.Legal(), func(at tictactoe.Square) bool { return p.After(at).Outcome().Winner() != p.Turn() })
}

// forcesWin reports whether the mover wins within so many of its moves, against every defence.
func forcesWin(p tictactoe.Position, moves int) bool {
	return moves > 0 && slices.ContainsFunc(p.Legal(), func(at tictactoe.Square) bool { return mustLose(p.After(at), moves-1) })
}

// mustLose reports whether the mover has lost, or will within so many of the opponent's moves.
func mustLose(p tictactoe.Position, moves int) bool {
	if p.Over() || moves == 0 {
		return p.Outcome().Winner() == p.Turn().Other()
	}
	return len(winningMoves(p)) == 0 && !slices.ContainsFunc(p.Legal(), func(at tictactoe.Square) bool {
		return len(winningMoves(p.After(at))) == 0 && !forcesWin(p.After(at), moves)
	})
}
