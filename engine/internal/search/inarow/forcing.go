package inarow

import "github.com/ninesquares/ninesquares/engine/internal/search/inarow/transposition"

// linkedFours looks for a win in which each move is a four that builds on the one
// before. That is narrow enough to try in every position searched.
//
// It plays no more than limit fours, starting with one of moves, and returns a proven score or 0.
func (s *search) linkedFours(moves squareSet, ply, limit int) int {
	for at := moves.pop(); at != noSquare && !s.stopped; at = moves.pop() {
		reply, second := s.completions(s.turn, at)
		if second != noSquare {
			return winScore - ply - 3
		}
		if limit <= 1 || s.tally[at].weight(s.turn) < int(moveWeight[2]+moveWeight[3]) {
			continue // No other line through it is close to being a four.
		}
		block, ok := s.playFourAndReply(at, reply)
		score := 0
		if ok {
			score = s.linkedFours(s.allowed(s.foursWith(s.turn, at), block), ply+2, limit-1)
		}
		s.undo(reply)
		s.undo(at)
		if score > 0 {
			return score
		}
	}
	return 0
}

// shortestFours returns the first move and the score of the shortest win by
// continuous fours (VCF), linked or not. The score is 0 if it finds none.
func (s *search) shortestFours(block square) (square, int) {
	for limit := 1; limit <= s.level.fours && s.hasBudgetForFours(); limit++ {
		s.hitLimit = false
		if at := s.anyFours(block, limit); at != noSquare {
			return at, winScore - 2*limit - 1
		}
		if !s.hitLimit {
			break
		}
	}
	return noSquare, 0
}

// hasBudgetForFours keeps most of the budget for alpha-beta: unlinked fours can be combined in countless ways.
func (s *search) hasBudgetForFours() bool { return !s.stopped && s.nodes < s.level.budget/8 }

// anyFours returns a move that wins within limit fours, or noSquare.
func (s *search) anyFours(block square, limit int) square {
	// Fours can be played in many orders. The key is distinct from alpha-beta's, and differs in each pass.
	key := ^s.hash + uint64(limit)
	if s.table.Slot(key).Key == key {
		return noSquare
	}
	moves := s.allowed(s.fours(s.turn), block)
	for at := moves.pop(); at != noSquare && s.hasBudgetForFours(); at = moves.pop() {
		reply, second := s.completions(s.turn, at)
		if second != noSquare {
			return at
		}
		if limit == 1 {
			s.hitLimit = true
			continue
		}
		next, ok := s.playFourAndReply(at, reply)
		wins := ok && s.anyFours(next, limit-1) != noSquare
		s.undo(reply)
		s.undo(at)
		if wins {
			return at
		}
	}
	*s.table.Slot(key) = transposition.Entry{Key: key, Move: noSquare}
	return noSquare
}

// playFourAndReply plays a four and its reply. If the reply is itself a four, it returns
// the square to block; if it is a fork, it reports false.
func (s *search) playFourAndReply(four, reply square) (block square, ok bool) {
	s.visit(four)
	block, second := s.completions(s.turn, reply)
	s.visit(reply)
	return block, second == noSquare
}

// allowed narrows moves to block, unless that is noSquare.
func (b *board) allowed(moves squareSet, block square) (set squareSet) {
	if block == noSquare {
		return moves
	}
	if b.tally[block].fours(b.turn) > 0 {
		set.add(block)
	}
	return set
}
