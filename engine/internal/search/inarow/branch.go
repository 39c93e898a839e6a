package inarow

// fullDepthMoves is how many of a position's moves are searched without a shallow trial first.
const fullDepthMoves = 3

// width returns how many moves are worth trying at a depth.
func width(depth int) int {
	if depth <= 0 {
		return 2
	}
	return 4 + 2*depth
}

// branch searches the moves of a position, beginning with first if that is a square, and returns the best.
//
// It passes over unlikely moves only once it has one that is not proven to
// lose, and never if depth reaches the end of the game. So proofs are sound.
func (s *search) branch(first, fork square, ply, depth, alpha, beta int) (best square, bestScore int) {
	var rest moveList
	best, bestScore = nowhere, -won
	selective, listed := depth < s.empties, false
	for tried := 0; alpha < beta; tried++ {
		at := first
		if tried > 0 || first == nowhere {
			if !listed { // Put off until now, since first often settles the matter.
				s.list(&rest, fork, first)
				listed = true
			}
			if rest.count == 0 || selective && tried >= width(depth) && bestScore > -proven {
				break
			}
			at = rest.next()
		}
		next := depth - 1
		if fork != nowhere && depth > 0 && s.heat[at].fours(s.turn) == 0 {
			next = depth // A forced answer is free, so attacks by threes are followed twice as far.
		}

		// Each cheaper test must promise an improvement before the next is paid for.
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
		case s.stopped && tried > 0 && bestScore < -proven:
			return at, 0 // An unknown beats a certain loss.
		case s.stopped:
			return best, bestScore
		case score > bestScore:
			best, bestScore, alpha = at, score, max(alpha, score)
		}
	}
	return best, bestScore
}
