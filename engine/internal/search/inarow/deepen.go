package inarow

// run returns the best move that the budget allows and its score. If only is
// a square, that is the move, and the search is for its score alone.
func (s *search) run(only square) (square, int) {
	if at, wins := s.winningSquares(s.turn); wins > 0 {
		return at, won - 1
	}
	block, threats := s.winningSquares(s.turn ^ 1)
	if threats > 1 {
		return block, -won + 2
	}
	if threats == 1 {
		only = block
	}
	if only != nowhere && s.query.Think == 0 {
		s.budget /= 4
	}
	if at, score := s.shortestFours(block); score > 0 && (only == nowhere || only == at) {
		if only == nowhere {
			return s.shorten(at, score)
		}
		return at, score
	}
	return s.deepen(only)
}

// deepen searches one move further on each pass.
func (s *search) deepen(only square) (square, int) {
	fork := s.fork(s.turn ^ 1)
	best := only
	if best == nowhere {
		var moves moveList
		s.list(&moves, fork, nowhere)
		best = moves.next()
	}
	latest, _ := s.evaluate()
	earlier := latest
	for depth := 1; ; depth++ {
		var at square
		var score int
		if only == nowhere {
			at, score = s.branch(best, fork, 0, depth, -won, won)
		} else {
			at, score = only, s.try(only, 0, depth-1, -won, won)
		}
		switch {
		case s.stopped && only == nowhere && at != nowhere && score > proven:
			return at, score
		case s.stopped:
			if at != nowhere && score > -proven {
				best = at
			}
			// A pass flatters the side that moves last in it, so take the mean of two.
			return best, (earlier + latest) / 2
		case score > proven && only == nowhere:
			return s.shorten(at, score)
		case score > proven, score < -proven, depth >= s.empties:
			return at, score
		}
		best, earlier, latest = at, latest, score
	}
}

// shorten looks for a faster win than the one proven, with a part of the budget.
func (s *search) shorten(best square, score int) (square, int) {
	fork := s.fork(s.turn ^ 1)
	s.budget = min(s.budget, s.nodes+s.budget/4)
	for depth := 1; depth <= won-score-4 && !s.stopped; depth++ {
		if at, faster := s.branch(nowhere, fork, 0, depth, score, won); faster > score {
			best, score = at, faster
		}
	}
	return best, score
}
