package puzzle

import (
	"math/bits"

	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A nestedBoard plays Ultimate. It leaves no move out, but gives up a position
// in which the attacker needs more marks than it has moves, even unopposed.
type nestedBoard struct{ history []nestedPosition }

// A nestedPosition has X as side 0. In its sets, bit i is place i of a small board, or board i.
type nestedPosition struct {
	marks [2][tictactoe.Boards]uint16
	// needs counts the marks that would win each small board: 0 once it is won, and never once it cannot be.
	needs        [2][tictactoe.Boards]uint8
	open, inPlay uint16
	turn         int
	marksKey     uint64
}

const (
	allNine = 1<<9 - 1
	never   = 4 * protocol.LongestWin
)

// marksNeeded returns how many more of mine would make a line on a small board.
func marksNeeded(mine, theirs uint16) uint8 {
	fewest := never
	for _, line := range [...]uint16{0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124} {
		if line&theirs == 0 {
			fewest = min(fewest, bits.OnesCount16(line&^mine))
		}
	}
	return uint8(fewest)
}

// need returns how many more marks would win a side the game.
func (p *nestedPosition) need(side int) int {
	n := &p.needs[side]
	return int(min(
		n[0]+n[1]+n[2], n[3]+n[4]+n[5], n[6]+n[7]+n[8],
		n[0]+n[3]+n[6], n[1]+n[4]+n[7], n[2]+n[5]+n[8],
		n[0]+n[4]+n[8], n[2]+n[4]+n[6]))
}

// updateBoard brings what is known of a small board up to date with its marks.
func (p *nestedPosition) updateBoard(board tictactoe.Board) {
	x, o := p.marks[0][board], p.marks[1][board]
	needX, needO := marksNeeded(x, o), marksNeeded(o, x)
	switch {
	case needX == 0:
		needO = never
	case needO == 0:
		needX = never
	}
	p.needs[0][board], p.needs[1][board] = needX, needO
	if needX == 0 || needO == 0 || x|o == allNine {
		p.open &^= 1 << board
	}
}

func (p *nestedPosition) mark(side int, square tictactoe.Square) (board tictactoe.Board, place int) {
	board, place = tictactoe.BoardOf(square)
	p.marks[side][board] |= 1 << place
	p.marksKey ^= markKey(side, square)
	return board, place
}

func (b *nestedBoard) now() *nestedPosition { return &b.history[len(b.history)-1] }

func (b *nestedBoard) load(from tictactoe.Position) {
	p := nestedPosition{open: allNine, turn: from.Ply() & 1}
	for square := range tictactoe.Square(from.Variant().Squares()) {
		if mark := from.At(square); mark != tictactoe.Empty {
			p.mark(int(mark-tictactoe.X), square)
		}
	}
	for board := range tictactoe.Board(tictactoe.Boards) {
		p.updateBoard(board)
		if from.InPlay(board) {
			p.inPlay |= 1 << board
		}
	}
	b.history = append(b.history[:0], p)
}

func (b *nestedBoard) play(square tictactoe.Square) {
	b.history = append(b.history, *b.now())
	p := b.now()
	board, place := p.mark(p.turn, square)
	p.updateBoard(board)
	if p.inPlay = p.open & (1 << place); p.inPlay == 0 {
		p.inPlay = p.open
	}
	p.turn ^= 1
}

func (b *nestedBoard) undo() { b.history = b.history[:len(b.history)-1] }

func (b *nestedBoard) key() uint64 { return b.now().marksKey ^ scramble(uint64(b.now().inPlay)<<16) }

func (b *nestedBoard) legal(moves *moveList) {
	p := b.now()
	for boards := p.inPlay; boards != 0; boards &= boards - 1 {
		board := tictactoe.Board(bits.TrailingZeros16(boards))
		for free := allNine &^ (p.marks[0][board] | p.marks[1][board]); free != 0; free &= free - 1 {
			place := bits.TrailingZeros16(free)
			moves.add(board.Square(place), p.priority(board, place))
		}
	}
}

// priority favours taking and blocking a small board, and sending the opponent where they can do least.
func (p *nestedPosition) priority(board tictactoe.Board, place int) int {
	mine, theirs := p.marks[p.turn][board]|1<<place, p.marks[p.turn^1][board]
	priority := 0
	if p.needs[p.turn][board] == 1 && marksNeeded(mine, theirs) == 0 {
		priority += 24
	}
	if p.needs[p.turn^1][board] == 1 && marksNeeded(theirs, mine) > 1 {
		priority += 16
	}
	if p.open&(1<<place) != 0 {
		priority += 8 * int(min(p.needs[p.turn^1][place], 4))
	}
	return priority
}

func (b *nestedBoard) attacks(n int, moves *moveList) (won bool) {
	if p := b.now(); p.need(p.turn) <= n && p.need(p.turn^1) > 0 {
		b.legal(moves)
	}
	return false
}

func (b *nestedBoard) defences(n int, moves *moveList) (safe bool) {
	need := b.now().need(b.now().turn ^ 1)
	if need > 0 && need <= n {
		b.legal(moves)
	}
	return need > n
}
