package puzzle

import (
	"errors"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// The ways in which a search ends with no answer.
var (
	ErrUnsettled = errors.New("the search reached its limit before it could prove or rule out a win")
	ErrNotFound  = errors.New("no puzzle of that length was found; try another seed")
)

const (
	// solveBudget is the positions that one answer may take. A time to think in the query may stop it sooner.
	solveBudget = 50_000_000
	// refutationDepth is the least that either side looks ahead in a refutation, in one side's moves.
	refutationDepth = 3
	// refutationPlies shows a defence, the best try against it, and the answer to that.
	refutationPlies = 3
)

// Solve returns the fewest moves in which the side to move forces a win, and the line to its end
// against the longest defence. It returns 0 if that takes more than limit moves, which is at most protocol.LongestWin.
func (s *Solver) Solve(q move.Query, limit int) (win int, line []tictactoe.Square, err error) {
	s.begin(q)
	win = s.length(q.Game.Position, limit)
	return s.answer(win, s.winningLine(q.Game.Position, win))
}

// Try judges the last move of q's game, by a side that had limit moves to win in. It returns the fewest that the
// win now takes, that move included, and the rest of the line; or else 0, and a refutation.
func (s *Solver) Try(q move.Query, limit int) (win int, line []tictactoe.Square, err error) {
	s.begin(q)
	p := q.Game.Position
	for left := range limit {
		if !s.lost(p, left) {
			continue
		}
		if left > 0 {
			defence := s.longestDefence(p, s.ranked(p), left-1)
			line = append([]tictactoe.Square{defence}, s.winningLine(p.After(defence), left)...)
		}
		return s.answer(left+1, line)
	}
	return s.answer(0, s.refutation(p, limit-1))
}

func (s *Solver) answer(win int, line []tictactoe.Square) (int, []tictactoe.Square, error) {
	if s.stopped {
		return 0, nil, ErrUnsettled
	}
	return win, line, nil
}

// winningLine plays out a position that the side to move wins in exactly win moves.
func (s *Solver) winningLine(p tictactoe.Position, win int) (line []tictactoe.Square) {
	for left := win - 1; left >= 0 && !s.stopped; left-- {
		attack := s.winningMove(p, s.ranked(p), left)
		line, p = append(line, attack), p.After(attack)
		if left > 0 && !s.stopped {
			defence := s.longestDefence(p, s.ranked(p), left-1)
			line, p = append(line, defence), p.After(defence)
		}
	}
	return line
}

// refutation shows how the side to move survives the opponent's next left moves. A quick win of its own is played out.
func (s *Solver) refutation(p tictactoe.Position, left int) (line []tictactoe.Square) {
	if win := s.length(p, refutationDepth); win > 0 {
		return s.winningLine(p, win)
	}
	for !p.Over() && !s.stopped && len(line) < min(2*left+1, refutationPlies) {
		square := s.bestMove(p, s.ranked(p), max(left-len(line)/2, refutationDepth))
		line, p = append(line, square), p.After(square)
	}
	return line
}

// bestMove returns the first of the moves that wins soonest, or else that lasts longest, as far as horizon moves a side.
func (s *Solver) bestMove(p tictactoe.Position, moves *moveList, horizon int) tictactoe.Square {
	if win := s.length(p, horizon); win > 0 {
		return s.winningMove(p, moves, win-1)
	}
	return s.longestDefence(p, moves, horizon)
}

// winningMove returns the first of the moves after which the mover wins within left more. There must be one.
func (s *Solver) winningMove(p tictactoe.Position, moves *moveList, left int) (square tictactoe.Square) {
	for moves.count > 0 {
		if square = moves.next(); s.lost(p.After(square), left) {
			break
		}
	}
	return square
}

// longestDefence returns the first of the moves that survives the opponent's next horizon moves, or else that lasts longest.
func (s *Solver) longestDefence(p tictactoe.Position, moves *moveList, horizon int) (best tictactoe.Square) {
	longest := 0
	for moves.count > 0 {
		square := moves.next()
		length := s.length(p.After(square), horizon)
		if length == 0 {
			return square
		}
		if length > longest {
			best, longest = square, length
		}
	}
	return best
}

// ranked lists the legal moves, the most natural first.
func (s *Solver) ranked(p tictactoe.Position) *moveList {
	moves := new(moveList)
	s.board.load(p)
	s.board.legal(moves)
	return moves
}
