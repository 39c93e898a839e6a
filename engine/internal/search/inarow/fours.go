package inarow

import "github.com/ninesquares/ninesquares/engine/internal/search/inarow/board"

// linkedFours looks for a win by up to limit fours, each of which builds on the one before. That is narrow enough
// to try in every position. It starts with one of moves, none of which is a fork, and returns a proven score, or 0.
func (s *search) linkedFours(moves board.Set, limit int) (score int) {
	me := s.Turn()
	for at := moves.Pop(); at != board.None && limit > 1 && score == 0 && !s.stopped; at = moves.Pop() {
		if s.Shapes(me, at).Count(board.CrampedThree, board.OpenThree) == 0 {
			continue // No other four could follow from it.
		}
		switch block, second := s.playFour(at); {
		case second != board.None:
		case block != board.None:
			if reply, second := s.Completions(me, block); second != board.None {
				score = s.winIn(3)
			} else if reply != board.None {
				score = s.linkedFours(board.Only(block), limit-1)
			}
		case s.CanFork(me):
			score = s.winIn(3)
		default:
			score = s.linkedFours(s.FoursThrough(me, at), limit-1)
		}
		s.Undo()
		s.Undo()
	}
	return score
}

// playFour plays a four that is no fork, and its block. It returns up to two squares on which the block threatens to win.
func (s *search) playFour(at board.Square) (first, second board.Square) {
	reply, _ := s.Completions(s.Turn(), at)
	s.visit(at)
	first, second = s.Completions(s.Turn(), reply)
	s.visit(reply)
	return first, second
}

// shortestFours returns the first move and the score of the shortest win by continuous fours, linked or
// not, that starts with one of moves. The score is 0 if it finds none before the count of nodes reaches until.
func (s *search) shortestFours(moves board.Set, until int) (board.Square, int) {
	for limit, more := 1, true; more && limit <= s.level.fours && s.nodes < until && !s.stopped; limit++ {
		var at board.Square
		if at, more = s.anyFours(moves, limit, until); at != board.None {
			return at, s.winIn(2*limit + 1)
		}
	}
	return board.None, 0
}

// anyFours returns one of moves that wins within limit fours. Failing that, it reports whether a longer run is left to try.
func (s *search) anyFours(moves board.Set, limit, until int) (first board.Square, more bool) {
	if forks := s.Forks(s.Turn()).And(moves); forks.Any() {
		return forks.Pop(), false
	}
	fours := s.Fours(s.Turn()).And(moves)
	if limit == 1 {
		return board.None, fours.Any()
	}
	// Fours can be played in many orders. The key is distinct from alpha-beta's, and differs in each pass.
	key := (^s.Hash() + uint64(limit)) ^ s.salt
	if s.table.slot(key).key == key {
		return board.None, false
	}
	for at := fours.Pop(); at != board.None && s.nodes < until && !s.stopped; at = fours.Pop() {
		next, longer := board.None, false
		if block, second := s.playFour(at); block == board.None {
			next, longer = s.anyFours(s.Empty(), limit-1, until)
		} else if second == board.None {
			next, longer = s.anyFours(board.Only(block), limit-1, until)
		}
		s.Undo()
		s.Undo()
		if next != board.None {
			return at, false
		}
		more = more || longer
	}
	*s.table.slot(key) = entry{key: key}
	return board.None, more
}
