package five

import (
	"math/bits"
	"math/rand/v2"

	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A squareSet has a bit for each square.
type squareSet struct{ low, high uint64 }

// only returns the set of one square. A shift by 64 or more gives 0.
func only(at square) squareSet { return squareSet{1 << at, 1 << (at - 64)} }

func (s squareSet) or(t squareSet) squareSet  { return squareSet{s.low | t.low, s.high | t.high} }
func (s squareSet) and(t squareSet) squareSet { return squareSet{s.low & t.low, s.high & t.high} }
func (s squareSet) xor(t squareSet) squareSet { return squareSet{s.low ^ t.low, s.high ^ t.high} }
func (s squareSet) any() bool                 { return s.low|s.high != 0 }

func (s squareSet) without(t squareSet) squareSet { return s.xor(s.and(t)) }

func (s squareSet) has(at square) bool { return s.and(only(at)).any() }

// first returns the lowest square of a set that has one.
func (s squareSet) first() square {
	if s.low != 0 {
		return square(bits.TrailingZeros64(s.low))
	}
	return square(64 + bits.TrailingZeros64(s.high))
}

// rest returns the set without its lowest square.
func (s squareSet) rest() squareSet {
	if s.low != 0 {
		return squareSet{s.low & (s.low - 1), s.high}
	}
	return squareSet{0, s.high & (s.high - 1)}
}

// A board is a position, held as the pattern of each line. A move changes only four of them.
type board struct {
	geometry
	lineTable *lineTable
	keys      [2][256]uint64

	ply      int
	turn     side
	hash     uint64
	empty    squareSet
	patterns [lines]pattern
	// fourLines has a bit for each line along which a side could make a four.
	fourLines [2]uint64
	steps     [squares]step
}

// A step is a move that was played, with what it takes to undo it or to chart it.
type step struct {
	at        square
	before    [4]pattern
	fourLines [2]uint64
}

// load sets up the position after some moves, with hash keys drawn from random.
func (b *board) load(moves []tictactoe.Square, random *rand.Rand) {
	if b.lineTable == nil {
		b.lineTable = new(lineTable)
		b.layOut()
	}
	b.ply, b.turn, b.hash, b.empty, b.patterns, b.fourLines = 0, 0, 0, squareSet{}, b.blank, [2]uint64{}
	for _, p := range b.patterns {
		b.lineTable.lookUp(p)
	}
	for at := range square(squares) {
		b.empty = b.empty.or(only(at))
		b.keys[0][at], b.keys[1][at] = random.Uint64(), random.Uint64()
	}
	for _, at := range moves {
		b.play(square(at))
	}
}

func (b *board) play(at square) {
	h, turn := &b.steps[b.ply], b.turn&1
	h.at, h.fourLines = at, b.fourLines
	x, o := b.fourLines[0], b.fourLines[1]
	for direction, c := range &b.crossings[at] {
		line := c.line % lines
		h.before[direction] = b.patterns[line]
		b.patterns[line] += c.digit << turn
		r := b.lineTable.lookUp(b.patterns[line])
		x = x&^(1<<line) | uint64(min(r[0].fours, 1))<<line
		o = o&^(1<<line) | uint64(min(r[1].fours, 1))<<line
	}
	b.fourLines = [2]uint64{x, o}
	b.hash ^= b.keys[turn][at]
	b.empty = b.empty.xor(only(at))
	b.ply, b.turn = b.ply+1, turn^1
}

func (b *board) undo() {
	b.ply, b.turn = b.ply-1, b.turn^1
	h := &b.steps[b.ply]
	for direction, c := range &b.crossings[h.at] {
		b.patterns[c.line%lines] = h.before[direction]
	}
	b.fourLines = h.fourLines
	b.hash ^= b.keys[b.turn&1][h.at]
	b.empty = b.empty.xor(only(h.at))
}

func (b *board) reading(line uint8, s side) *reading {
	return &b.lineTable[b.patterns[line%lines]][s&1]
}

// squaresOf returns the squares at some places on a line.
func (b *board) squaresOf(line uint8, places uint16) (set squareSet) {
	for ; places != 0; places &= places - 1 {
		set = set.or(only(b.squareAt[line%lines][bits.TrailingZeros16(places)%16]))
	}
	return set
}
