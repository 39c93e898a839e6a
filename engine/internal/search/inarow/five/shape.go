package five

import "math/bits"

// A shape says what a side would have along one line, if it played on an empty square. A window is a run
// of five squares that the opponent is not in. Shapes are graded by how many windows hold the most marks.
type shape uint8

const (
	noShape      shape = iota // no window, or the square is taken
	crampedOne                // in one window
	narrowOne                 // in two or three
	openOne                   // in four or five
	crampedTwo                // in one window, with at most one other through the square
	closedTwo                 // in one window, with more room
	wideTwo                   // in two windows
	splitTwo                  // in three
	openTwo                   // in four or more
	crampedThree              // as crampedTwo
	closedThree               // as closedTwo
	splitThree                // it threatens a fork, in two windows
	openThree                 // in three or more
	four
	fork
	win

	shapes = 1 << 4
)

// A reading is what one side could do along a line. Its masks have a bit for each place on the line.
type reading struct {
	shapes                     uint64 // four bits a place, and then known
	threes, fours, forks, wins uint16 // A fork is also a four.
}

// known marks a reading as worked out. A field for it would make the table half as large again.
const known = 1 << 63

func (r *reading) shape(place uint8) shape { return shape(r.shapes >> (4 * place & 63) % shapes) }

// read works out the reading of a line from the places that hold the side's marks, and the empty ones.
func read(own, empty uint16) reading {
	r := reading{shapes: known}
	for left := empty; left != 0; left &= left - 1 {
		place := bits.TrailingZeros16(left)
		s := shapeAt(place, own|1<<place, empty&^(1<<place))
		r.shapes |= uint64(s) << (4 * place)
		switch s {
		case win:
			r.wins |= 1 << place
		case fork:
			r.forks |= 1 << place
			fallthrough
		case four:
			r.fours |= 1 << place
		case splitThree, openThree:
			r.threes |= 1 << place
		}
	}
	return r
}

// shapeAt grades the mark just made on a place.
func shapeAt(place int, own, empty uint16) shape {
	var most, windows, room int
	var gaps uint16 // of the windows that hold the most
	for first := max(place-length+1, 0); first <= place; first++ {
		window := uint16(1<<length-1) << first
		if window&^(own|empty) != 0 {
			continue
		}
		room++
		held := bits.OnesCount16(window & own)
		if held > most {
			most, windows, gaps = held, 0, 0
		}
		if held == most {
			windows, gaps = windows+1, gaps|window&empty
		}
	}
	// Windows that lack the same squares threaten no more than one of them does.
	open := bits.OnesCount16(gaps) > length-most
	switch {
	case most == 0:
		return noShape
	case most == 1:
		return crampedOne + shape(windows/2)
	case most == 2 && windows > 1:
		return min(closedTwo+shape(windows-1), openTwo)
	case most == 2:
		return min(crampedTwo+shape(room/3), closedTwo)
	case most == 3 && open:
		return min(splitThree+shape(windows/3), openThree)
	case most == 3:
		return min(crampedThree+shape(room/3), closedThree)
	case most == 4 && open:
		return fork
	case most == 4:
		return four
	}
	return win
}
