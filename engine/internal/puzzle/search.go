package puzzle

import (
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A board is one kind of game, as the search sees it. The attacker is the side that has n moves to win in.
type board interface {
	load(p tictactoe.Position)
	play(square tictactoe.Square)
	undo()
	// key identifies the position.
	key() uint64
	// legal lists every move of a game that is not over, by how natural it is. That decides each day's puzzle, so it can never change.
	legal(moves *moveList)
	// attacks lists moves for the attacker, of which one wins if any does. Or it reports that the win is plain without them.
	attacks(n int, moves *moveList) (won bool)
	// defences lists moves for the defender, of which one survives if any does. Or it reports that survival is plain without them.
	defences(n int, moves *moveList) (safe bool)
}

const (
	tableSize = 1 << 16 // entries, of 16 bytes
	pollEvery = 1024    // positions between reads of the clock
)

// An entry is what is known of the side to move in a position: it wins within
// winsIn moves, unless that is 0, and does not within failsIn.
type entry struct {
	key             uint64
	winsIn, failsIn int8
}

// A Solver keeps its memory from one question to the next, but nothing that it learned, so no answer
// depends on an earlier one. The zero value is ready; it is not safe for concurrent use.
type Solver struct {
	variant *tictactoe.Variant
	board   board
	table   *[tableSize]entry
	frames  *[protocol.LongestWin + 1]frame // by the attacker's moves left

	query        move.Query
	nodes, limit int
	// stopped is set once the budget is spent. What a search returns then means nothing, and is not stored.
	stopped bool
}

type frame struct {
	attacks, defences moveList
	// killer is the attack that last won here. Most defences change nothing, so it is tried first.
	killer tictactoe.Square
}

// Nodes returns the positions searched for the last question.
func (s *Solver) Nodes() int { return s.nodes }

func (s *Solver) begin(q move.Query) {
	if s.table == nil {
		s.table, s.frames = new([tableSize]entry), new([protocol.LongestWin + 1]frame)
	}
	if v := q.Game.Variant(); v != s.variant {
		s.variant, s.board = v, newBoard(v)
	}
	clear(s.table[:])
	clear(s.frames[:])
	s.query, s.nodes, s.limit, s.stopped = q, 0, solveBudget, false
}

func newBoard(v *tictactoe.Variant) board {
	switch v.Search() {
	case tictactoe.InARowSearch:
		return new(rowBoard)
	case tictactoe.UltimateSearch:
		return new(nestedBoard)
	default:
		return new(smallBoard)
	}
}

// length returns the fewest moves in which the side to move wins, or 0 if that is more than limit.
func (s *Solver) length(p tictactoe.Position, limit int) int {
	if p.Over() {
		return 0
	}
	s.board.load(p)
	for n := 1; n <= limit; n++ {
		if s.wins(n) {
			return n
		}
	}
	return 0
}

// lost reports whether the side to move has lost, or must within n of the opponent's moves.
func (s *Solver) lost(p tictactoe.Position, n int) bool {
	if p.Over() || n == 0 {
		return p.Outcome().Winner() == p.Turn().Other()
	}
	s.board.load(p)
	return s.loses(n)
}

// wins reports whether the side to move wins within n moves.
func (s *Solver) wins(n int) bool {
	key := s.board.key()
	e := &s.table[key%tableSize]
	if e.key == key && (n <= int(e.failsIn) || e.winsIn > 0 && n >= int(e.winsIn)) {
		return n > int(e.failsIn)
	}
	f := &s.frames[n]
	f.attacks.count = 0
	if won := s.board.attacks(n, &f.attacks); won || f.attacks.count == 0 {
		return won
	}
	// A shorter win is far cheaper to find.
	won := n > 3 && s.wins(n-1)
	for f.attacks.promote(f.killer); !won && f.attacks.count > 0 && !s.stopped; {
		square := f.attacks.next()
		s.visit(square)
		if won = s.loses(n - 1); won {
			f.killer = square
		}
		s.board.undo()
	}
	if s.stopped {
		return false
	}
	if e.key != key {
		*e = entry{key: key}
	}
	if won {
		e.winsIn = int8(n)
	} else {
		e.failsIn = int8(n)
	}
	return won
}

// loses reports whether the side to move loses within n of the opponent's moves.
func (s *Solver) loses(n int) bool {
	defences := &s.frames[n].defences
	defences.count = 0
	lost := !s.board.defences(n, defences)
	for lost && defences.count > 0 {
		square := defences.next()
		s.visit(square)
		lost = !s.stopped && s.wins(n)
		s.board.undo()
	}
	return lost
}

func (s *Solver) visit(square tictactoe.Square) {
	s.board.play(square)
	if s.nodes++; s.nodes%pollEvery == 0 {
		s.stopped = s.nodes >= s.limit || s.query.Think > 0 && s.query.Elapsed() >= s.query.Think
	}
}

// scramble is the finaliser of SplitMix64. It gives different numbers keys that are different, and look unrelated.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// markKey is one mark's part in a position's key. Side 0 is X.
func markKey(side int, square tictactoe.Square) uint64 {
	return scramble(uint64(side*tictactoe.MaxSquares + int(square)))
}
