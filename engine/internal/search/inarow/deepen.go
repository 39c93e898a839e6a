package inarow

// run returns the best move that the budget allows and its score. If only is
// a square, that is the move, and the search is for its score alone.
func (s *search) run(only square) (square, int) {
	if at, wins := s.winningSquares(s.turn); wins > 0 {
		return at, winScore - 1
	}
	block, threats := s.winningSquares(s.turn ^ 1)
	if threats > 1 {
		return block, -winScore + 2
	}
	if threats == 1 {
		only = block
	}
	if only != noSquare && s.query.Think == 0 {
		s.budget /= 4
	}
	if at, score := s.shortestFours(block); score > 0 && (only == noSquare || only == at) {
		if only == noSquare {
			return s.fasterWin(at, score)
		}
		return at, score
	}
	return s.deepen(only)
}

// deepen is iterative deepening: it searches one ply further on each pass.
func (s *search) deepen(only square) (square, int) {
	fork := s.fork(s.turn ^ 1)
	best := only
	if best == noSquare {
		var moves moveList
		s.list(&moves, fork, noSquare)
		best = moves.next()
	}
	latest, _ := s.evaluate()
	earlier := latest
	for depth := 1; ; depth++ {
		var at square
		var score int
		if only == noSquare {
			at, score = s.searchMoves(best, fork, 0, depth, -winScore, winScore)
		} else {
			at, score = only, s.try(only, 0, depth-1, -winScore, winScore)
		}
		switch {
		case s.stopped && only == noSquare && at != noSquare && score > provenScore:
			return at, score
		case s.stopped:
			if at != noSquare && score > -provenScore {
				best = at
			}
			// Scores favour the side that moves last (the odd-even effect), so average two passes.
			return best, (earlier + latest) / 2
		case score > provenScore && only == noSquare:
			return s.fasterWin(at, score)
		case score > provenScore, score < -provenScore, depth >= s.empties:
			return at, score
		}
		best, earlier, latest = at, latest, score
	}
}

// fasterWin looks for a faster win than the one proven, with a part of the budget.
func (s *search) fasterWin(best square, score int) (square, int) {
	fork := s.fork(s.turn ^ 1)
	s.budget = min(s.budget, s.nodes+s.budget/4)
	for depth := 1; depth <= winScore-score-4 && !s.stopped; depth++ {
		if at, faster := s.searchMoves(noSquare, fork, 0, depth, score, winScore); faster > score {
			best, score = at, faster
		}
	}
	return best, score
}
