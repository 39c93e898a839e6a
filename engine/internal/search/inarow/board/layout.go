package board

import (
	"sync"

	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// Lines are numbered 32×direction + index, as a direction has at most 29.
const lineCount = 4 * 32

type rules struct {
	size, line int
	exact      bool
}

// A crossing is where a line passes through a square.
type crossing struct{ line, place uint8 }

// A layout is all that follows from the rules alone. It never changes once it is made.
type layout struct {
	rules
	crossings [256][4]crossing // by square and direction
	squareAt  [lineCount][16]Square
	// around has the squares within two steps of each, or three along a line.
	around [256]Set
	// stretches has a side's lineInfo between two obstacles, at 1<<length | its marks.
	stretches [1 << (tictactoe.MaxSize + 1)]lineInfo
	// blank is the board before any move.
	blank state
}

var layouts struct {
	sync.Mutex
	made map[rules]*layout
}

func layoutFor(v *tictactoe.Variant) *layout {
	r := rules{v.Size(), v.LineLength(), v.ExactLine()}
	layouts.Lock()
	defer layouts.Unlock()
	if layouts.made == nil {
		layouts.made = map[rules]*layout{}
	}
	if layouts.made[r] == nil {
		layouts.made[r] = newLayout(r)
	}
	return layouts.made[r]
}

func newLayout(r rules) *layout {
	l := &layout{rules: r}
	for length := r.line; length <= r.size; length++ {
		for own := range uint(1) << length {
			l.stretches[1<<length|own] = r.gradeStretch(own, length)
		}
	}
	for direction, step := range [...][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
		l.addLines(direction, step[0], step[1])
	}
	for at := range r.size * r.size {
		l.blank.empty.Add(Square(at))
		for other := range r.size * r.size {
			down, right := other/r.size-at/r.size, other%r.size-at%r.size
			inLine := down*right == 0 || down*down == right*right
			if steps := max(down, -down, right, -right); steps <= 2 || steps == 3 && inLine {
				l.around[at].Add(Square(other))
			}
		}
	}
	l.blank.near = l.around[r.size/2*(r.size+1)]
	return l
}

func (l *layout) addLines(direction, down, right int) {
	inside := func(row, column int) bool { return min(row, column) >= 0 && max(row, column) < l.size }
	number := uint8(32 * direction)
	for first := range l.size * l.size {
		row, column := first/l.size, first%l.size
		if inside(row-down, column-right) {
			continue
		}
		var length uint8
		for ; inside(row, column); row, column, length = row+down, column+right, length+1 {
			l.crossings[row*l.size+column][direction] = crossing{number, length}
			l.squareAt[number][length] = Square(row*l.size + column)
		}
		info := l.stretches[1<<length]
		l.blank.lines[number] = line{[2]lineInfo{info, info}, [2]uint16{1 << length, 1 << length}}
		number++
	}
}
