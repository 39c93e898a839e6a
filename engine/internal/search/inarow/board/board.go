// Package board is the one in-a-row board, for any size, line and rule on overlines. It knows what each side would
// make on every empty square, and keeps that up to date move by move. It chooses no moves.
//
// Its words come from Five in a Row, whatever the length of a line: a four is a move that threatens to
// win at once, a fork threatens that on two squares, and a three threatens a fork along its own line.
//
// A side's shapes along a line depend only on its own marks between two obstacles, which are the other side's marks
// and the edges. One table grades every such stretch, so a move costs three lookups in each direction.
package board

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A Side is 0 for X and 1 for O.
type Side uint8

// A Board is a position, and the moves that have been played on it since it was loaded.
type Board struct {
	*layout
	state
	ply     int
	earlier [2]Square // the last two moves before it was loaded, newest first
	steps   []step
}

type state struct {
	summary
	lines [lineCount]line
	empty Set
}

// A summary is the part of the state that is quicker to save than to work out again.
type summary struct {
	hash uint64
	near Set
	// fourLines has a bit for each line along which a side could make a four.
	fourLines [2][2]uint64
}

type line struct {
	info [2]lineInfo
	// obstacles has a bit for each of the other side's marks, and one just past the end.
	obstacles [2]uint16
}

// A step is a move that was played, with what it takes to undo it.
type step struct {
	before summary
	lines  [4]line
	// changes is the XOR of each line's shapes before and after, by side and direction.
	changes [2][4]uint64
	at      Square
}

// Of returns a board that holds a position.
func Of(p tictactoe.Position) *Board {
	b := new(Board)
	b.Load(p)
	return b
}

// Load sets the board to a position of an in-a-row variant.
func (b *Board) Load(p tictactoe.Position) {
	b.layout = layoutFor(p.Variant())
	b.state = b.blank
	var unused step
	for at := range tictactoe.Square(p.Variant().Squares()) {
		if mark := p.At(at); mark != tictactoe.Empty {
			b.place(Square(at), Side(mark-tictactoe.X), &unused)
		}
	}
	b.ply, b.steps, b.earlier = p.Ply(), b.steps[:0], [2]Square{None, None}
	for ago := range b.earlier {
		if at, played := p.Earlier(ago); played {
			b.earlier[ago] = Square(at)
		}
	}
}

// Play puts the mover's mark on an empty square.
func (b *Board) Play(at Square) {
	depth := len(b.steps)
	if depth == cap(b.steps) {
		b.steps = slices.Grow(b.steps, 1)
	}
	b.steps = b.steps[:depth+1]
	b.place(at, b.Turn(), &b.steps[depth])
	b.ply++
}

// place is where a search spends much of its time. Masking an index removes its bounds check, and a shift its check of range.
func (b *Board) place(at Square, s Side, h *step) {
	h.at, h.before = at, b.summary
	me, you := s&1, ^s&1
	for direction, c := range &b.crossings[at] {
		l, place := &b.lines[c.line%lineCount], uint(c.place%16)
		h.lines[direction] = *l
		own, other := l.obstacles[you], l.obstacles[me]
		l.obstacles[you] |= 1 << place

		start, end := stretchAround(other, place)
		mine := b.stretch(own, start, end).xor(b.stretch(own|1<<place, start, end))
		start, end = stretchAround(own, place)
		yours := b.stretch(other, start, end).xor(b.stretch(other, start, place)).xor(b.stretch(other, place+1, end))

		l.info[me], l.info[you] = l.info[me].xor(mine), l.info[you].xor(yours)
		h.changes[me][direction], h.changes[you][direction] = mine.shapes, yours.shapes
		b.noteFours(me, c.line, &l.info[me])
		b.noteFours(you, c.line, &l.info[you])
	}
	b.hash ^= keys[me][at]
	b.empty.flip(at)
	for i, word := range &b.around[at] {
		b.near[i] |= word
	}
}

func (b *Board) noteFours(s Side, line uint8, info *lineInfo) {
	word := &b.fourLines[s&1][line/64%2]
	*word = *word&^(1<<(line%64)) | (uint64(info.mask(fours))+0xffff)>>16<<(line%64)
}

// stretchAround returns the places from start up to end that lie between the obstacles on either side of one.
func stretchAround(obstacles uint16, place uint) (start, end uint) {
	return uint(bits.Len32(uint32(obstacles) & (1<<place - 1))), place + uint(bits.TrailingZeros32(uint32(obstacles)>>place))
}

// stretch returns what a side's marks from start up to end add to its lineInfo.
func (l *layout) stretch(marks uint16, start, end uint) lineInfo {
	stop := uint16(1) << (end % 16)
	info := l.stretches[(marks&(stop-1)|stop)>>(start%16)]
	return lineInfo{info.shapes << (4 * start % 64), info.places << (start % 16)}
}

func (l lineInfo) xor(m lineInfo) lineInfo { return lineInfo{l.shapes ^ m.shapes, l.places ^ m.places} }

// Undo takes back the last move that was played.
func (b *Board) Undo() {
	h := &b.steps[len(b.steps)-1]
	for direction, c := range &b.crossings[h.at] {
		b.lines[c.line%lineCount] = h.lines[direction]
	}
	b.summary = h.before
	b.empty.flip(h.at)
	b.ply, b.steps = b.ply-1, b.steps[:len(b.steps)-1]
}

// Size returns the number of squares along a side.
func (b *Board) Size() int { return b.size }

// ExactLine reports whether a run that is too long counts for nothing, so that a side's own mark can harm it.
func (b *Board) ExactLine() bool { return b.exact }

// Ply returns the number of marks.
func (b *Board) Ply() int { return b.ply }

// Depth returns the number of moves played since the board was loaded.
func (b *Board) Depth() int { return len(b.steps) }

// Turn returns the side to move.
func (b *Board) Turn() Side { return Side(b.ply & 1) }

// Hash identifies the position.
func (b *Board) Hash() uint64 { return b.hash }

// Empty returns the squares that have no mark.
func (b *Board) Empty() Set { return b.empty }

// Near returns the squares that are close to a mark or to the centre, empty or not.
func (b *Board) Near() Set { return b.near }

// Earlier returns the square played last, for 0, or the one before it, for 1. It is None if the game is not that long.
func (b *Board) Earlier(moves int) Square {
	if moves < len(b.steps) {
		return b.steps[len(b.steps)-1-moves].at
	}
	return b.earlier[moves-len(b.steps)]
}

// Shapes returns what a side would make on a square.
func (b *Board) Shapes(s Side, at Square) (shapes Shapes) {
	for direction, c := range &b.crossings[at] {
		shapes |= Shapes(b.info(c.line, s).shape(c.place)) << (4 * direction)
	}
	return shapes
}

// Changes tells how the move played at some depth changed a side's shapes in one direction:
// as an XOR of four bits for each place along that line, and the square at each place.
func (b *Board) Changes(depth int, s Side, direction int) (uint64, *[16]Square) {
	h := &b.steps[depth]
	return h.changes[s&1][direction&3], &b.squareAt[b.crossings[h.at][direction&3].line%lineCount]
}

func (b *Board) info(line uint8, s Side) *lineInfo { return &b.lines[line%lineCount].info[s&1] }

// keys has each mark's part in a hash.
var keys = func() (keys [2][256]uint64) {
	random := rand.NewPCG(0, 0)
	for at := range 256 {
		keys[0][at], keys[1][at] = random.Uint64(), random.Uint64()
	}
	return keys
}()
