package puzzle

import (
	inarow "github.com/ninesquares/ninesquares/engine/internal/search/inarow/board"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A rowBoard plays plain in-a-row, and says which moves can matter. A threat is an
// empty square that would complete a line, and a fork is a move that makes two threats.
type rowBoard struct{ inarow.Board }

func (b *rowBoard) load(p tictactoe.Position)    { b.Load(p) }
func (b *rowBoard) play(square tictactoe.Square) { b.Play(inarow.Square(square)) }
func (b *rowBoard) undo()                        { b.Undo() }
func (b *rowBoard) key() uint64                  { return b.Hash() }
func (b *rowBoard) legal(moves *moveList)        { b.list(moves, b.Empty()) }

// attacks leaves moves out in three cases. Against a threat, all but the block lose. With no threat
// on the board, a win in two is a fork and nothing else. So if there is no fork yet, a win in three must
// begin with a threat or by preparing a fork.
func (b *rowBoard) attacks(n int, moves *moveList) (won bool) {
	if _, threats := b.threats(1); threats > 0 || n == 1 {
		return threats > 0
	}
	switch block, threats := b.threats(0); {
	case threats == 1:
		moves.add(block, 0)
	case threats > 1:
	case b.CanFork(b.Turn()):
		return true
	case n == 3:
		b.list(moves, b.Preparations(b.Turn()))
	case n > 3:
		b.legal(moves)
	}
	return false
}

// defences leaves moves out in two cases. Against a threat, all but the block lose.
// Against a fork, so does any move that neither makes a threat nor blocks it.
func (b *rowBoard) defences(n int, moves *moveList) (safe bool) {
	if _, threats := b.threats(1); threats > 0 || b.Ply() == b.Size()*b.Size() {
		return true
	}
	switch block, threats := b.threats(0); {
	case threats > 1:
	case n == 1:
		return true
	case threats == 1:
		moves.add(block, 0)
	case b.CanFork(b.Turn() ^ 1):
		b.list(moves, b.Blocks().Or(b.Fours(b.Turn())))
	case n == 2:
		return true
	default:
		b.legal(moves)
	}
	return false
}

// threats returns one threat of the side that played some moves before the last, and counts them up to two.
// The search never plays on past a win in one, so only that move can have made them, if the search played it.
func (b *rowBoard) threats(movesAgo int) (first tictactoe.Square, count int) {
	var set inarow.Set
	if side := b.Turn() ^ 1 ^ inarow.Side(movesAgo); movesAgo < b.Depth() {
		set = b.WinsThrough(side, b.Earlier(movesAgo))
	} else {
		set = b.Wins(side)
	}
	if !set.Any() {
		return 0, 0
	}
	if first = tictactoe.Square(set.Pop()); set.Any() {
		return first, 2
	}
	return first, 1
}

// list favours the squares in windows that are nearly full, and the mover's over the opponent's.
func (b *rowBoard) list(moves *moveList, squares inarow.Set) {
	for at := squares.Pop(); at != inarow.None; at = squares.Pop() {
		own, other := b.Shapes(b.Turn(), at).Worth(), b.Shapes(b.Turn()^1, at).Worth()
		moves.add(tictactoe.Square(at), 3*own*own+2*other*other)
	}
}
