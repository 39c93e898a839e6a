package puzzle

import (
	"math/bits"

	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A rowBoard plays plain in-a-row. It keeps count of each window: a run of squares as long as a line.
// Side 0 is X.
type rowBoard struct {
	line    int
	windows [][]tictactoe.Square
	through [][]int // each square's windows

	marks   []tictactoe.Mark
	empties int
	counts  [][2]int // each window's marks, by side
	// short holds the windows that the other side is not in, by side and by the marks that they are short of a line.
	short    [2][maxLine + 1]windowSet
	turn     int
	marksKey uint64
}

const maxLine = 6

// A windowSet holds window i in bit i%64 of word i/64.
type windowSet []uint64

func (s windowSet) flip(window int) { s[window>>6] ^= 1 << (window & 63) }

func (s windowSet) all(yield func(int) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(i<<6 + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

func newRowBoard(v *tictactoe.Variant) *rowBoard {
	b := &rowBoard{line: v.LineLength(), empties: v.Squares()}
	b.through, b.marks = make([][]int, v.Squares()), make([]tictactoe.Mark, v.Squares())
	for start := range v.Squares() {
		for _, d := range [...]struct{ down, right int }{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
			row, column := start/v.Size()+d.down*(b.line-1), start%v.Size()+d.right*(b.line-1)
			if row >= v.Size() || column < 0 || column >= v.Size() {
				continue
			}
			window := make([]tictactoe.Square, b.line)
			for i := range window {
				window[i] = tictactoe.Square(start + i*(d.down*v.Size()+d.right))
				b.through[window[i]] = append(b.through[window[i]], len(b.windows))
			}
			b.windows = append(b.windows, window)
		}
	}
	b.counts = make([][2]int, len(b.windows))
	for side := range b.short {
		for marks := range b.short[side] {
			b.short[side][marks] = make(windowSet, (len(b.windows)+63)/64)
		}
	}
	for window := range b.windows {
		b.short[0][b.line].flip(window)
		b.short[1][b.line].flip(window)
	}
	return b
}

// load changes only the squares that differ, since one position asked about is mostly like the last.
func (b *rowBoard) load(p tictactoe.Position) {
	for square := range tictactoe.Square(len(b.marks)) {
		old, mark := b.marks[square], p.At(square)
		if old != mark && old != tictactoe.Empty {
			b.undo(square)
		}
		if old != mark && mark != tictactoe.Empty {
			b.turn = int(mark - tictactoe.X)
			b.play(square)
		}
	}
	b.turn = p.Ply() & 1
}

func (b *rowBoard) play(square tictactoe.Square) {
	for _, window := range b.through[square] {
		b.refile(window)
		b.counts[window][b.turn&1]++
	}
	b.marks[square] = tictactoe.X + tictactoe.Mark(b.turn)
	b.empties--
	b.marksKey ^= markKey(b.turn, square)
	b.turn ^= 1
}

func (b *rowBoard) undo(square tictactoe.Square) {
	b.turn = int(b.marks[square] - tictactoe.X)
	b.marksKey ^= markKey(b.turn, square)
	b.empties++
	b.marks[square] = tictactoe.Empty
	for _, window := range b.through[square] {
		b.counts[window][b.turn&1]--
		b.refile(window)
	}
}

// refile moves a window between the sets that it is in with and without one more of the mover's marks.
func (b *rowBoard) refile(window int) {
	me, you := b.turn&1, ^b.turn&1
	mine, yours := b.counts[window][me], b.counts[window][you]
	if yours == 0 {
		b.short[me][b.line-mine].flip(window)
		b.short[me][b.line-mine-1].flip(window)
	}
	if mine == 0 {
		b.short[you][b.line-yours].flip(window)
	}
}

func (b *rowBoard) key() uint64 { return b.marksKey }
