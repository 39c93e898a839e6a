package inarow

import "github.com/ninesquares/ninesquares/engine/tictactoe"

// fittedLength is the only length of line for which there are shapes, and weights for them.
const fittedLength = 5

// A shape says what a side would have in one direction, if it played on an empty square.
// Each kind comes in grades, by how many lines would hold that many marks.
type shape uint8

const (
	noShape    shape = 0 // no line is open
	oneShape   shape = 1 // in two grades
	twoShape   shape = 3 // in three
	threeShape shape = 6 // in three
	fourShape  shape = 9
	shapes           = 10
)

// A view holds the four squares on either side of a square, in one direction. Each
// has two bits: the low one if it blocks O's lines, and the high one if it blocks X's.
type view uint16

// blind is the view from a square that is taken.
const blind view = 0xffff

func (v view) shape(s side) shape {
	var lines [fittedLength]shape // by the marks that they hold
	for first := range fittedLength {
		window := v >> (2 * first)
		if window>>(s^1)&0x55 == 0 {
			own := window >> s
			lines[own&1+own>>2&1+own>>4&1+own>>6&1]++
		}
	}
	switch {
	case lines[3]+lines[4] > 0:
		return fourShape
	case lines[2] > 0:
		return threeShape + min(lines[2]-1, 2)
	case lines[1] > 0:
		return twoShape + min(lines[1]-1, 2)
	case lines[0] > 0:
		return oneShape + min(lines[0]/3, 1)
	}
	return noShape
}

// A star is a side's four shapes on one square, as decimal digits.
type star uint16

const stars = shapes * shapes * shapes * shapes

var starDigit = [4]uint32{1, shapes, shapes * shapes, shapes * shapes * shapes}

// A chart has the views from every square of a position, and the stars that follow from them.
type chart struct {
	views [maxSquares][4]view
	stars [maxSquares]uint32 // X's in the low half, and O's in the high
}

func (c *chart) star(at int, s side) star { return star(c.stars[at] >> (16 * (s & 1))) }

// A watcher is a square that has another in its view.
type watcher struct {
	at, direction uint8
	bit           view // the low one of the other's two
}

// An atlas keeps a chart for each position from the root to the one being searched. A chart
// is drawn only when it is asked for, which spares those in runs of forced moves.
type atlas struct {
	size     int
	shapesIn [1 << 16]uint32 // by view, packed as a chart's stars are
	watchers [maxSquares][]watcher
	empty    chart

	rootTurn side
	path     [maxSquares]square
	charts   [maxSquares + 1]chart
	drawn    int // the last ply whose chart is up to date
}

func newAtlas(size int) *atlas {
	a := &atlas{size: size}
	for v := range a.shapesIn {
		a.shapesIn[v] = uint32(view(v).shape(0)) | uint32(view(v).shape(1))<<16
	}
	for at := range size * size {
		for direction, d := range steps {
			for i, distance := range [...]int{-4, -3, -2, -1, 1, 2, 3, 4} {
				row, column := at/size+d.down*distance, at%size+d.right*distance
				if min(row, column) < 0 || max(row, column) >= size {
					a.empty.views[at][direction] |= 3 << (2 * i)
					continue
				}
				seen := row*size + column
				a.watchers[seen] = append(a.watchers[seen], watcher{uint8(at), uint8(direction), 1 << (2 * i)})
			}
			a.empty.stars[at] += a.shapesIn[a.empty.views[at][direction]] * starDigit[direction]
		}
	}
	return a
}

// start makes the position after these moves the root.
func (a *atlas) start(moves []tictactoe.Square) {
	a.charts[0], a.rootTurn, a.drawn = a.empty, side(len(moves)&1), 0
	for i, at := range moves {
		a.mark(&a.charts[0], square(at), side(i&1))
	}
}

// follow notes the move being tried at a ply.
func (a *atlas) follow(ply int, at square) {
	if a.path[ply] != at {
		a.path[ply], a.drawn = at, min(a.drawn, ply)
	}
}

// chart returns the chart of the position being searched at a ply.
func (a *atlas) chart(ply int) *chart {
	for ; a.drawn < ply; a.drawn++ {
		next := &a.charts[a.drawn+1]
		*next = a.charts[a.drawn]
		a.mark(next, a.path[a.drawn], a.rootTurn^side(a.drawn&1))
	}
	return &a.charts[ply]
}

func (a *atlas) mark(c *chart, at square, s side) {
	c.views[at], c.stars[at] = [4]view{blind, blind, blind, blind}, 0
	for _, w := range a.watchers[at] {
		v := &c.views[w.at][w.direction&3]
		before := a.shapesIn[*v]
		*v |= w.bit << (s & 1)
		c.stars[w.at] += (a.shapesIn[*v] - before) * starDigit[w.direction&3]
	}
}
