package five

import "math/bits"

// A star is a side's four shapes on one square, four bits for each direction.
type star uint16

// A kind numbers the stars that differ by more than the order of their shapes. Kind 0 has none.
type kind uint16

// kinds rounds the 3,876 of them up, so that a modulo can spare a bounds check.
const kinds = 1 << 12

// A chart has the stars of a position, and each side's features summed over them.
type chart struct {
	cells  [squares + 7][2]cell
	totals [2]packed
}

type cell struct {
	star star
	kind kind
}

// classify returns the kind of every star, and a star of every kind.
func classify() (kindOf *[1 << 16]kind, examples []star) {
	kindOf = new([1 << 16]kind)
	for s := range kindOf {
		sorted := s
		for shift := 0; shift < 12 && sorted == s; shift += 4 {
			if low, high := s>>shift%shapes, s>>shift>>4%shapes; low < high {
				sorted ^= (low ^ high) * 0x11 << shift
			}
		}
		// Swapping a higher shape down gives a lower star, whose kind is known.
		if kindOf[s] = kindOf[sorted]; sorted == s {
			kindOf[s], examples = kind(len(examples)), append(examples, star(s))
		}
	}
	return kindOf, examples
}

// draw charts a position from nothing.
func (ev *evaluator) draw(c *chart, b *board) {
	*c = chart{totals: [2]packed{ev.origin, ev.origin}}
	for at := range square(squares) {
		for s := range side(2) {
			cell := &c.cells[at][s]
			for direction, crossing := range b.crossings[at] {
				cell.star |= star(b.reading(crossing.line, s).shape(crossing.place)) << (4 * direction)
			}
			cell.kind = ev.kindOf[cell.star]
			for i, word := range ev.features[cell.kind] {
				c.totals[s][i] += word
			}
		}
	}
}

// follow brings a chart up to date with the move that was played at a ply. The search spends much of its time here.
func (ev *evaluator) follow(c *chart, b *board, ply int) {
	h := &b.steps[ply]
	for s := range 2 {
		t0, t1, t2, t3 := c.totals[s][0], c.totals[s][1], c.totals[s][2], c.totals[s][3]
		for direction, crossing := range &b.crossings[h.at] {
			before := h.before[direction]
			changes := b.lineTable[before][s].shapes ^ b.lineTable[before+crossing.digit<<(ply&1)][s].shapes
			squareAt := &b.squareAt[crossing.line%lines]
			for changes != 0 {
				shift := bits.TrailingZeros64(changes) & 60
				change := changes >> shift % shapes
				changes ^= change << shift
				cell := &c.cells[squareAt[shift/4]%128][s]
				old := &ev.features[cell.kind%kinds]
				cell.star ^= star(change) << (4 * direction & 15)
				cell.kind = ev.kindOf[cell.star]
				now := &ev.features[cell.kind%kinds]
				t0, t1, t2, t3 = t0+now[0]-old[0], t1+now[1]-old[1], t2+now[2]-old[2], t3+now[3]-old[3]
			}
		}
		c.totals[s] = packed{t0, t1, t2, t3}
	}
}
