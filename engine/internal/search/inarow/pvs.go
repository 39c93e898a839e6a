package inarow

// fullDepthMoves is how many of a position's moves are searched before late move reductions begin.
const fullDepthMoves = 3

// width returns how many moves are worth trying at a depth.
func width(depth int) int {
	if depth <= 0 {
		return 2
	}
	return 4 + 2*depth
}

// searchMoves searches the moves of a position, beginning with first if that is a square, and returns the best.
//
// It prunes unlikely moves only once it has one that is not proven to
// lose, and never if depth reaches the end of the game. So proofs are sound.
func (s *search) searchMoves(first, fork square, ply, depth, alpha, beta int) (best square, bestScore int) {
	var rest moveList
	best, bestScore = noSquare, -winScore
	selective, listed := depth < s.empties, false
	for tried := 0; alpha < beta; tried++ {
		at := first
		if tried > 0 || first == noSquare {
			if !listed { // Generated late, since first often causes a cutoff.
				s.list(&rest, fork, first)
				listed = true
			}
			if rest.count == 0 || selective && tried >= width(depth) && bestScore > -provenScore {
				break
			}
			at = rest.next()
		}
		next := depth - 1
		if fork != noSquare && depth > 0 && s.tally[at].fours(s.turn) == 0 {
			next = depth // Extend a forced reply, so that attacks by threes are followed twice as far.
		}

		// Principal variation search: reduced depth, then a null window, then the full one, each only if the last beat alpha.
		score := alpha + 1
		if selective && tried >= fullDepthMoves && depth >= 3 {
			score = s.try(at, ply, next-2, alpha, alpha+1)
		}
		if score > alpha && tried > 0 && beta > alpha+1 {
			score = s.try(at, ply, next, alpha, alpha+1)
		}
		if score > alpha {
			score = s.try(at, ply, next, alpha, beta)
		}

		switch {
		case s.stopped && tried > 0 && bestScore < -provenScore:
			return at, 0 // Prefer an unsearched move to a proven loss.
		case s.stopped:
			return best, bestScore
		case score > bestScore:
			best, bestScore, alpha = at, score, max(alpha, score)
		}
	}
	return best, bestScore
}
