package puzzle

import "github.com/ninesquares/ninesquares/engine/tictactoe"

// This file says which in-a-row moves can matter. A threat is an empty square that would
// complete a line, and a fork is a move that makes two threats.

// attacks leaves moves out in three cases. Against a threat, all but the block lose. With no threat
// on the board, a win in two is a fork and nothing else. So if there is no fork yet, a win in three must
// begin with a threat or by preparing a fork.
func (b *rowBoard) attacks(n int, moves *moveList) (won bool) {
	if _, threats := b.threats(b.turn); threats > 0 || n == 1 {
		return threats > 0
	}
	switch block, threats := b.threats(b.turn ^ 1); {
	case threats == 1:
		moves.add(block, 0)
	case threats > 1:
	case b.canFork(b.turn):
		return true
	case n == 3:
		b.preparations(moves)
	case n > 3:
		b.legal(moves)
	}
	return false
}

// preparations lists the moves that make a threat, or may prepare a fork. A fork is a gap in two windows that
// are two short. So a move must make two such windows, or make one that shares a gap with one already there.
func (b *rowBoard) preparations(moves *moveList) {
	var threats weights
	b.weigh(&threats, b.turn, 2, 8)
	weights := threats
	for window := range b.short[b.turn][3].all {
		weight := int32(1)
		for _, square := range b.windows[window] {
			if threats[square] > 0 && b.marks[square] == tictactoe.Empty {
				weight = 2
			}
		}
		for _, square := range b.windows[window] {
			weights[square] += weight
		}
	}
	b.list(moves, &weights, 2)
}

// defences leaves moves out in two cases. Against a threat, all but the block lose. Against a fork, so does
// any move that neither makes a threat nor enters one of the attacker's windows that are two short.
func (b *rowBoard) defences(n int, moves *moveList) (safe bool) {
	if _, threats := b.threats(b.turn); threats > 0 || b.empties == 0 {
		return true
	}
	switch block, threats := b.threats(b.turn ^ 1); {
	case threats > 1:
	case n == 1:
		return true
	case threats == 1:
		moves.add(block, 0)
	case b.canFork(b.turn ^ 1):
		var weights weights
		b.weigh(&weights, b.turn, 2, 4)
		b.weigh(&weights, b.turn^1, 2, 1)
		b.list(moves, &weights, 1)
	case n == 2:
		return true
	default:
		b.legal(moves)
	}
	return false
}

// legal favours the squares in windows that are nearly full, and the mover's over the opponent's.
func (b *rowBoard) legal(moves *moveList) {
	var weights weights
	for short := 1; short < b.line; short++ {
		weight := [maxLine]int{1: 1 << 14, 512, 128, 24, 4}[short]
		b.weigh(&weights, b.turn, short, 3*weight)
		b.weigh(&weights, b.turn^1, short, 2*weight)
	}
	b.list(moves, &weights, 0)
}

type weights [maxSquares]int32

// weigh adds weight to the squares of each of a side's windows that is short of that many marks.
func (b *rowBoard) weigh(weights *weights, side, short, weight int) {
	for window := range b.short[side][short].all {
		for _, square := range b.windows[window] {
			weights[square] += int32(weight)
		}
	}
}

// list adds the empty squares that have at least a certain weight. Central ones break ties.
func (b *rowBoard) list(moves *moveList, weights *weights, least int32) {
	for square, weight := range weights[:len(b.marks)] {
		if weight >= least && b.marks[square] == tictactoe.Empty {
			moves.add(tictactoe.Square(square), int(weight)<<2+len(b.through[square]))
		}
	}
}

// threats returns one of a side's threats, and counts them up to two.
func (b *rowBoard) threats(side int) (first tictactoe.Square, count int) {
	for window := range b.short[side][1].all {
		square, _ := b.gaps(window)
		if count > 0 && square != first {
			return first, 2
		}
		first, count = square, 1
	}
	return first, count
}

// canFork reports whether a side with no threat has a fork.
func (b *rowBoard) canFork(side int) bool {
	var makes [maxSquares]uint8 // one more than a threat that each square would make
	for window := range b.short[side][2].all {
		one, other := b.gaps(window)
		if makes[one] != 0 && makes[one] != uint8(other+1) || makes[other] != 0 && makes[other] != uint8(one+1) {
			return true
		}
		makes[one], makes[other] = uint8(other+1), uint8(one+1)
	}
	return false
}

// gaps returns the last empty square of a window, and the one before it.
func (b *rowBoard) gaps(window int) (last, previous tictactoe.Square) {
	for _, square := range b.windows[window] {
		if b.marks[square] == tictactoe.Empty {
			last, previous = square, last
		}
	}
	return last, previous
}
