package puzzle_test

import (
	"slices"

	"github.com/ninesquares/ninesquares/engine/internal/puzzle"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A referee is a brute-force search on the rules themselves. It knows nothing of lines, threats or small boards,
// and leaves no legal move out. The solver's move is tried first, which saves time but cannot change a result.
type referee struct {
	solver puzzle.Solver
	// lastWin and lastDefence are the moves that last worked, by the attacker's moves left.
	lastWin, lastDefence [protocol.LongestWin + 1]tictactoe.Square
}

// length returns the fewest moves in which the side to move wins, or 0 if that is more than limit.
func (r *referee) length(p tictactoe.Position, limit int) int {
	for n := 1; n <= limit; n++ {
		if r.wins(p, n) {
			return n
		}
	}
	return 0
}

// wins reports whether the side to move wins within n moves.
func (r *referee) wins(p tictactoe.Position, n int) bool {
	moves := p.Legal()
	tryFirst(moves, r.lastWin[n])
	if n > 1 {
		if _, line, _ := r.solver.Solve(move.Query{Game: tictactoe.Game{Position: p}}, n); len(line) > 0 {
			tryFirst(moves, line[0])
		}
	}
	for _, square := range moves {
		if r.loses(p.After(square), n-1) {
			r.lastWin[n] = square
			return true
		}
	}
	return false
}

// loses reports whether the side to move has lost, or must within n of the opponent's moves.
func (r *referee) loses(p tictactoe.Position, n int) bool {
	if p.Over() || n == 0 {
		return p.Outcome().Winner() == p.Turn().Other()
	}
	moves := p.Legal()
	tryFirst(moves, r.lastDefence[n])
	for ; len(moves) > 0; moves = moves[1:] {
		if !r.wins(p.After(moves[0]), n) {
			r.lastDefence[n] = moves[0]
			return false
		}
		tryFirst(moves[1:], r.lastWin[n])
	}
	return true
}

func tryFirst(moves []tictactoe.Square, square tictactoe.Square) {
	if i := slices.Index(moves, square); i > 0 {
		moves[0], moves[i] = moves[i], moves[0]
	}
}
