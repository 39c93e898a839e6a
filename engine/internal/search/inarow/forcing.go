package inarow

// followUps looks for a win in which each move is a four that builds on the one
// before. That is narrow enough to try in every position searched.
//
// It plays no more than limit fours, starting with one of moves, and returns a proven score or 0.
func (s *search) followUps(moves squareSet, ply, limit int) int {
	for at := moves.pop(); at != nowhere && !s.stopped; at = moves.pop() {
		reply, second := s.completions(s.turn, at)
		if second != nowhere {
			return won - ply - 3
		}
		if limit <= 1 || s.heat[at].pull(s.turn) < int(pull[2]+pull[3]) {
			continue // No other line through it is close to being a four.
		}
		block, ok := s.exchange(at, reply)
		score := 0
		if ok {
			score = s.followUps(s.allowed(s.foursWith(s.turn, at), block), ply+2, limit-1)
		}
		s.undo(reply)
		s.undo(at)
		if score > 0 {
			return score
		}
	}
	return 0
}

// shortestFours returns the first move and the score of the shortest win made of
// fours, related or not. The score is 0 if it finds none.
func (s *search) shortestFours(block square) (square, int) {
	for limit := 1; limit <= s.level.fours && s.affordsFours(); limit++ {
		s.cutShort = false
		if at := s.anyFours(block, limit); at != nowhere {
			return at, won - 2*limit - 1
		}
		if !s.cutShort {
			break
		}
	}
	return nowhere, 0
}

// affordsFours keeps most of the budget for alpha-beta: unrelated fours can be combined in countless ways.
func (s *search) affordsFours() bool { return !s.stopped && s.nodes < s.level.budget/8 }

// anyFours returns a move that wins within limit fours, or nowhere.
func (s *search) anyFours(block square, limit int) square {
	// Fours can be played in many orders. The key is apart from alpha-beta's, and differs in each pass.
	key := ^s.hash + uint64(limit)
	if s.table.slot(key).key == key {
		return nowhere
	}
	moves := s.allowed(s.fours(s.turn), block)
	for at := moves.pop(); at != nowhere && s.affordsFours(); at = moves.pop() {
		reply, second := s.completions(s.turn, at)
		if second != nowhere {
			return at
		}
		if limit == 1 {
			s.cutShort = true
			continue
		}
		next, ok := s.exchange(at, reply)
		wins := ok && s.anyFours(next, limit-1) != nowhere
		s.undo(reply)
		s.undo(at)
		if wins {
			return at
		}
	}
	*s.table.slot(key) = entry{key: key, move: nowhere}
	return nowhere
}

// exchange plays a four and its reply. If the reply is itself a four, it returns
// the square to block; if a fork, false.
func (s *search) exchange(four, reply square) (block square, ok bool) {
	s.visit(four)
	block, second := s.completions(s.turn, reply)
	s.visit(reply)
	return block, second == nowhere
}

// allowed narrows moves to block, unless that is nowhere.
func (b *board) allowed(moves squareSet, block square) (set squareSet) {
	if block == nowhere {
		return moves
	}
	if b.heat[block].fours(b.turn) > 0 {
		set.add(block)
	}
	return set
}
