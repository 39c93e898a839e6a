package five

import "github.com/ninesquares/ninesquares/engine/internal/search/inarow/transposition"

// linkedFours looks for a win in which each move is a four that builds on the one before. That is narrow enough
// to try in every position. It starts with one of moves, and returns a proven score, or 0.
func (s *search) linkedFours(moves squareSet) int {
	for me := s.turn; moves.any() && !s.stopped; moves = moves.rest() {
		at := moves.first()
		if !s.builds(me, at) {
			continue
		}
		block := s.playFour(at)
		next, forks := s.threats(me)
		if block.any() {
			next, forks = next.and(block), forks.and(block)
		} else {
			next = s.foursWith(me, at)
		}
		score := 0
		switch {
		case block.rest().any():
		case forks.any():
			score = s.winIn(3)
		default:
			score = s.linkedFours(next)
		}
		s.undo()
		s.undo()
		if score > 0 {
			return score
		}
	}
	return 0
}

// playFour plays a four that is no fork, and its block. It returns the squares on which the block threatens to win.
func (s *search) playFour(at square) squareSet {
	reply := s.completions(s.turn, at).first()
	s.visit(at)
	threats := s.completions(s.turn, reply)
	s.visit(reply)
	return threats
}

// shortestFours returns the first move and the score of the shortest win by continuous fours, linked or
// not, that starts with one of moves. The score is 0 if it finds none before the count of nodes reaches until.
func (s *search) shortestFours(moves squareSet, until int) (square, int) {
	for limit, more := 1, true; more && s.nodes < until && !s.stopped; limit++ {
		var at square
		if at, more = s.anyFours(moves, limit, until); at != noSquare {
			return at, s.winIn(2*limit + 1)
		}
	}
	return noSquare, 0
}

// anyFours returns one of moves that wins within limit fours. Failing that, it reports whether a longer run is left to try.
func (s *search) anyFours(moves squareSet, limit, until int) (first square, more bool) {
	fours, forks := s.threats(s.turn)
	if forks = forks.and(moves); forks.any() {
		return forks.first(), false
	}
	if fours = fours.and(moves); limit == 1 {
		return noSquare, fours.any()
	}
	// Fours can be played in many orders. The key is distinct from alpha-beta's, and differs in each pass.
	key := ^s.hash + uint64(limit)
	if s.table.Slot(key).Key == key {
		return noSquare, false
	}
	for ; fours.any() && s.nodes < until && !s.stopped; fours = fours.rest() {
		next, longer := noSquare, false
		if block := s.playFour(fours.first()); !block.any() {
			next, longer = s.anyFours(s.empty, limit-1, until)
		} else if !block.rest().any() {
			next, longer = s.anyFours(block, limit-1, until)
		}
		s.undo()
		s.undo()
		if next != noSquare {
			return fours.first(), false
		}
		more = more || longer
	}
	*s.table.Slot(key) = transposition.Entry{Key: key}
	return noSquare, more
}
