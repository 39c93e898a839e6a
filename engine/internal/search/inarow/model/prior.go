package model

import (
	"math/bits"

	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/board"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A Stance is how the mover stands, which decides what makes a move likely to be best.
type Stance int

// The stances.
const (
	Behind Stance = iota
	Even
	Ahead
	Threatened // by a fork
	Stances
)

// Stance returns that of a mover with this estimate.
func (e Estimate) Stance(threatened bool) Stance {
	switch {
	case threatened:
		return Threatened
	case e.Score < -ScoreUnit/4:
		return Behind
	case e.Score > ScoreUnit:
		return Ahead
	}
	return Even
}

// An offset is how one square lies from another: 32×(rows down + 16) + columns right + 16.
const offsets, noOffset = 32 * 32, 16*32 + 16

// points has 32×row + column for each size and square, so that an offset is one subtraction.
var points = func() (points [tictactoe.MaxSize + 1][256]int16) {
	for size := 1; size < len(points); size++ {
		for at := range size * size {
			points[size][at] = int16(at/size*32 + at%size)
		}
		points[size][board.None] = points[size][size/2*(size+1)] // Before a first move, the centre draws.
	}
	return points
}()

// span numbers an offset, whichever way the board is turned.
func span(offset int) int {
	rows, columns := max(offset/32-16, 16-offset/32), max(offset%32-16, 16-offset%32)
	far, near := min(max(rows, columns), 5), min(rows, columns, 5)
	return far*(far+1)/2 + near
}

// Span says how two squares lie apart on a board of some size.
func Span(size int, from, to board.Square) int {
	return span(int(points[size][to] - points[size][from] + noOffset))
}

// Priors writes prior<<8 | square for each of some moves, and returns how many. It leaves out
// squares that are in no window, unless a mark can harm its own side: any other move is at least as good.
func (m *Model) Priors(list *[256]int32, a *Accumulator, b *board.Board, moves board.Set, stance Stance) (count uint8) {
	me, keepsAll, point := b.Turn(), b.ExactLine(), &points[b.Size()]
	prior, nearness := &m.prior[stance], &m.nearness[stance]
	fromMine, fromTheirs := noOffset-point[b.Earlier(1)], noOffset-point[b.Earlier(0)]
	for quarter, word := range &moves {
		for ; word != 0; word &= word - 1 {
			at := board.Square(64*quarter + bits.TrailingZeros64(word))
			own, other := a.cells[at][me&1].kind, a.cells[at][^me&1].kind
			sum := prior[0][own%paddedKinds] + prior[1][other%paddedKinds] +
				nearness[0][uint16(point[at]+fromMine)%offsets] + nearness[1][uint16(point[at]+fromTheirs)%offsets]
			if list[count] = int32(sum)<<8 | int32(at); own|other != 0 || keepsAll {
				count++
			}
		}
	}
	return count
}
