package model

import (
	"math/bits"

	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/board"
)

// An Accumulator has each side's shapes on every square of a position, and their features summed.
type Accumulator struct {
	cells  [256][2]cell
	totals [2]packed
}

type cell struct {
	shapes board.Shapes
	kind   Kind
}

// Kind returns a side's kind of shapes on a square.
func (a *Accumulator) Kind(s board.Side, at board.Square) Kind { return a.cells[at][s&1].kind }

// Refresh fills an accumulator from nothing.
func (m *Model) Refresh(a *Accumulator, b *board.Board) {
	*a = Accumulator{totals: [2]packed{m.origin, m.origin}}
	empty := b.Empty()
	for at := empty.Pop(); at != board.None; at = empty.Pop() {
		for s := range board.Side(2) {
			shapes := b.Shapes(s, at)
			a.cells[at][s] = cell{shapes, m.kindOf[shapes]}
			for i, word := range m.features[m.kindOf[shapes]] {
				a.totals[s][i] += word
			}
		}
	}
}

// Follow brings an accumulator up to date with the move that was played at a depth. A search spends much of its time here.
func (m *Model) Follow(a *Accumulator, b *board.Board, depth int) {
	kindOf := m.kindOf
	for s := range board.Side(2) {
		t0, t1, t2, t3 := a.totals[s][0], a.totals[s][1], a.totals[s][2], a.totals[s][3]
		for direction := range 4 {
			changes, squareAt := b.Changes(depth, s, direction)
			for changes != 0 {
				shift := bits.TrailingZeros64(changes) & 60
				change := changes >> shift % board.ShapeCount
				changes ^= change << shift
				c := &a.cells[squareAt[shift/4]][s]
				old := &m.features[c.kind%paddedKinds]
				c.shapes ^= board.Shapes(change) << (4 * direction & 15)
				c.kind = kindOf[c.shapes]
				now := &m.features[c.kind%paddedKinds]
				t0, t1, t2, t3 = t0+now[0]-old[0], t1+now[1]-old[1], t2+now[2]-old[2], t3+now[3]-old[3]
			}
		}
		a.totals[s] = packed{t0, t1, t2, t3}
	}
}
