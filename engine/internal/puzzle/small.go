package puzzle

import "github.com/ninesquares/ninesquares/engine/tictactoe"

// A smallBoard plays 3×3 by the rules themselves, and leaves no move out. A line must win.
type smallBoard struct{ history []tictactoe.Position }

func (b *smallBoard) now() *tictactoe.Position { return &b.history[len(b.history)-1] }

func (b *smallBoard) load(p tictactoe.Position) { b.history = append(b.history[:0], p) }

func (b *smallBoard) play(square tictactoe.Square) {
	b.history = append(b.history, b.now().After(square))
}

func (b *smallBoard) undo() { b.history = b.history[:len(b.history)-1] }

// key takes in the order of the marks, for where they vanish, and the count of moves, for where that has a limit.
func (b *smallBoard) key() uint64 {
	p := b.now()
	key := uint64(p.Ply())
	for square := range tictactoe.Square(p.Variant().Squares()) {
		key = key<<2 | uint64(p.At(square))
	}
	for moves := range 2 * p.Variant().MarksKept() {
		square, _ := p.Earlier(moves)
		key = key<<4 | uint64(square)
	}
	return scramble(key)
}

func (b *smallBoard) legal(moves *moveList) {
	for _, square := range b.now().Legal() {
		moves.add(square, 0)
	}
}

func (b *smallBoard) attacks(_ int, moves *moveList) (won bool) {
	b.legal(moves)
	return false
}

func (b *smallBoard) defences(n int, moves *moveList) (safe bool) {
	if p := b.now(); p.Over() || n == 0 {
		return p.Outcome().Winner() != p.Turn().Other()
	}
	b.legal(moves)
	return false
}
