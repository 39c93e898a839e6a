package inarow

import (
	"math/rand/v2"

	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// Package tictactoe refuses to declare a variant for this search beyond these limits.
const (
	maxSquares = 12 * 12
	maxLength  = 6
	maxLines   = 512 // lines of three on 12×12 come to 440
)

// A square is a byte, so that indexing an array of 256 needs no bounds check.
type square = uint8

// noSquare is off every board.
const noSquare square = 255

// steps has one for each direction in which a line can run.
var steps = [...]struct{ down, right int }{{0, 1}, {1, 0}, {1, 1}, {1, -1}}

// A side is 0 for X and 1 for O.
type side uint8

// A pattern counts the marks in a line: X's in bits 0 to 2, and O's in bits 3 to 5.
type pattern uint8

const patterns = 64

// only returns the pattern of a line that holds n of s's marks and no others.
func (s side) only(n int) pattern { return pattern(n) << (3 * (s & 1)) }

// A line is one stretch of squares that would win if a side filled it. Lines overlap.
type line struct {
	squares [maxLength]square // padded with noSquare
	pattern pattern
	gaps    square // the XOR of its empty squares, which is the square itself once only one is left
}

// A board is a position, with counts that are kept up to date move by move.
type board struct {
	squares, length int
	turn            side
	empties         int
	hash            uint64

	taken      [256]bool
	tally      [256]tally // the sum of tallyOf over the lines through each square
	lineCounts [patterns]int16
	lines      [maxLines]line
	through    [256][]uint16

	tallyOf    [patterns]tally
	keys       [2][256]uint64
	throughAll [maxSquares][4 * maxLength]uint16 // backs through
}

// reset lays out an empty board, with hash keys drawn from random.
func (b *board) reset(size, length int, random *rand.Rand) {
	*b = board{squares: size * size, length: length, empties: size * size}
	for marks := range length {
		for s := range side(2) {
			b.tallyOf[s.only(marks)] += lineTally(s, length-marks)
		}
	}
	for at := range b.squares {
		b.through[at] = b.throughAll[at][:0]
		b.keys[0][at], b.keys[1][at] = random.Uint64(), random.Uint64()
	}
	for at := range b.squares {
		for _, d := range steps {
			row, column := at/size+d.down*(length-1), at%size+d.right*(length-1)
			if row < size && column >= 0 && column < size {
				b.addLine(at, d.down*size+d.right)
			}
		}
	}
}

func (b *board) addLine(first, stride int) {
	index := uint16(b.lineCounts[0])
	b.lineCounts[0]++
	l := &b.lines[index]
	for i := range l.squares {
		l.squares[i] = noSquare
	}
	for i := range b.length {
		at := square(first + i*stride)
		l.squares[i] = at
		l.gaps ^= at
		b.through[at] = append(b.through[at], index)
		b.tally[at] += b.tallyOf[0]
	}
}

// load sets the board to a game's position.
func (b *board) load(game tictactoe.Game, random *rand.Rand) {
	b.reset(game.Variant().Size(), game.Variant().LineLength(), random)
	for _, at := range game.Moves() {
		b.play(square(at))
	}
}

func (b *board) play(at square) {
	b.toggle(at, b.turn.only(1))
	b.turn ^= 1
	b.empties--
}

func (b *board) undo(at square) {
	b.empties++
	b.turn ^= 1
	b.toggle(at, -b.turn.only(1))
}

// toggle adds or removes a mark of the side to move. The search spends much of
// its time here: the modulo operations remove bounds checks, and the sums are unrolled.
func (b *board) toggle(at square, step pattern) {
	b.taken[at] = !b.taken[at]
	b.hash ^= b.keys[b.turn&1][at]
	for _, index := range b.through[at] {
		l := &b.lines[index%maxLines]
		before, after := l.pattern%patterns, (l.pattern+step)%patterns
		l.pattern = after
		l.gaps ^= at
		b.lineCounts[before]--
		b.lineCounts[after]++
		if change := b.tallyOf[after] - b.tallyOf[before]; change != 0 {
			b.tally[l.squares[0]] += change
			b.tally[l.squares[1]] += change
			b.tally[l.squares[2]] += change
			b.tally[l.squares[3]] += change
			b.tally[l.squares[4]] += change
			b.tally[l.squares[5]] += change
		}
	}
}

// lacking counts the lines that s could fill with exactly n more marks.
func (b *board) lacking(s side, n int) int {
	return int(b.lineCounts[s.only(b.length-n)%patterns])
}
