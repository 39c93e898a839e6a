package board

import "math/bits"

// A Shape says what a side would have along one line, if it played on an empty square. A window is a run
// of squares that would win if the side filled it. Shapes are graded by the windows that lack the fewest marks.
type Shape uint8

// The shapes, weakest first.
const (
	NoShape      Shape = iota // no window, or the square is taken
	CrampedOne                // in one window
	NarrowOne                 // in two or three
	OpenOne                   // in four or more
	CrampedTwo                // in one window, with at most one other through the square
	ClosedTwo                 // in one window, with more room
	WideTwo                   // in two windows
	SplitTwo                  // in three
	OpenTwo                   // in four or more
	CrampedThree              // as CrampedTwo
	ClosedThree               // as ClosedTwo
	SplitThree                // it threatens a fork, in two windows
	OpenThree                 // in three or more
	Four
	Fork
	Win

	ShapeCount = 1 << 4
)

// Shapes holds a side's shapes on one square, four bits for each direction.
type Shapes uint16

// Along returns the shape in one of the four directions.
func (s Shapes) Along(direction int) Shape { return Shape(s >> (4 * direction) % ShapeCount) }

// Count returns in how many directions the shape is from least to most.
func (s Shapes) Count(least, most Shape) (n int) {
	for ; s != 0; s >>= 4 {
		if Shape(s%ShapeCount)-least <= most-least {
			n++
		}
	}
	return n
}

// worth is about the sum over a shape's windows of 1, 5, 22, 48 or 200, as they lack four marks down to none.
var worth = [ShapeCount]uint8{0, 1, 3, 5, 6, 8, 12, 16, 21, 24, 30, 52, 74, 65, 130, 250}

// Worth says how much a square appeals to a player who looks no further than their lines through it.
// Easy and the puzzles depend on it, so it is never tuned.
func (s Shapes) Worth() int {
	return int(worth[s%ShapeCount]) + int(worth[s>>4%ShapeCount]) + int(worth[s>>8%ShapeCount]) + int(worth[s>>12])
}

// A lineInfo is what one side could do along a line, or a stretch of one.
type lineInfo struct {
	shapes uint64 // four bits a place
	places uint64 // four masks of 16 bits, with a bit for each place: see below
}

// Where each mask lies in a lineInfo's places. A fork is also a four.
const threes, fours, forks, wins = 0, 16, 32, 48

func (l *lineInfo) mask(which uint) uint16 { return uint16(l.places >> which) }

func (l *lineInfo) shape(place uint8) Shape { return Shape(l.shapes >> (4 * place & 63) % ShapeCount) }

// gradeStretch grades every empty place of a stretch that the other side is not in.
func (r rules) gradeStretch(own uint, length int) (info lineInfo) {
	for place := range length {
		if own>>place&1 != 0 {
			continue
		}
		shape := r.grade(own|1<<place, length, place)
		info.shapes |= uint64(shape) << (4 * place)
		info.places |= [ShapeCount]uint64{SplitThree: 1 << threes, OpenThree: 1 << threes, Four: 1 << fours, Fork: 1<<fours | 1<<forks, Win: 1 << wins}[shape] << place
	}
	return info
}

// grade returns the shape of the mark just made on a place.
func (r rules) grade(own uint, length, place int) Shape {
	fewest, windows, room := r.line, 0, 0
	var allGaps, lastGaps uint // of the windows that lack the fewest
	var shareAGap bool
	for first := max(place-r.line+1, 0); first <= min(place, length-r.line); first++ {
		window := uint(1<<r.line-1) << first
		if r.exact && own&(window<<1|window>>1)&^window != 0 {
			continue // Filling it would make a run that is too long.
		}
		room++
		gaps := window &^ own
		lacking := bits.OnesCount(gaps)
		if lacking < fewest {
			fewest, windows, allGaps, shareAGap = lacking, 0, 0, false
		}
		if lacking == fewest {
			shareAGap = shareAGap || gaps != lastGaps && gaps&allGaps != 0
			windows, allGaps, lastGaps = windows+1, allGaps|gaps, gaps
		}
	}
	switch {
	case room == 0:
		return NoShape
	case fewest > 3:
		return min(CrampedOne+Shape(windows/2), OpenOne)
	case fewest == 3 && windows > 1:
		return min(ClosedTwo+Shape(windows-1), OpenTwo)
	case fewest == 3:
		return min(CrampedTwo+Shape(room/3), ClosedTwo)
	case fewest == 2 && shareAGap:
		return min(SplitThree+Shape(windows/3), OpenThree)
	case fewest == 2:
		return min(CrampedThree+Shape(room/3), ClosedThree)
	case fewest == 1 && bits.OnesCount(allGaps) > 1:
		return Fork
	case fewest == 1:
		return Four
	}
	return Win
}
