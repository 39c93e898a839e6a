package inarow

import "math/bits"

const (
	// likelyLoss is the score of a position in which every plausible move is proven to lose.
	likelyLoss = -provenScore / 2
	// Within futilityDepth of the horizon, a quiet move is taken to gain at most futilityMargin a ply.
	futilityDepth  = 4
	futilityMargin = 100
	killerAppeal   = scoreUnit
)

// searchAppealing is searchMoves for a position without threats, when there is a judge to say
// which moves deserve the effort. It calls a position lost only once it has tried every move.
func (s *search) searchAppealing(first square, ply, depth, alpha, beta int) (best square, bestScore int) {
	var rest moveList
	best, bestScore = noSquare, -winScore
	listed, top := false, 0
	for tried := 0; alpha < beta; tried++ {
		at, gap := first, 0
		if tried > 0 || first == noSquare {
			if !listed {
				s.listAppealing(&rest, ply, first)
				listed = true
			}
			if rest.count == 0 || tried >= width(depth) && bestScore > -provenScore {
				break
			}
			if tried >= width(depth) && alpha >= likelyLoss {
				return best, likelyLoss // A proof would take every other move, and change nothing.
			}
			var rank int
			at, rank = rest.nextRanked()
			top = max(top, rank)
			gap = top - rank
		}
		forcing := s.judge.forcing[s.atlas.chart(ply).star(int(at), s.turn)%judgeSize]
		less := reduction(depth, tried, gap, forcing)

		score := alpha + 1
		if left := depth - 1 - less; !forcing && left <= futilityDepth && alpha > likelyLoss {
			score = s.ceiling(at, ply) + futilityMargin*left
		}
		if score > alpha && less > 0 {
			score = s.try(at, ply, depth-1-less, alpha, alpha+1)
		}
		if score > alpha && tried > 0 && beta > alpha+1 {
			score = s.try(at, ply, depth-1, alpha, alpha+1)
		}
		if score > alpha {
			score = s.try(at, ply, depth-1, alpha, beta)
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
	if bestScore >= beta {
		s.killers[ply] = best
	}
	return best, bestScore
}

// reduction returns how many plies less a move gets at first: more
// the later it comes, and the wider the gap between its appeal and the greatest.
func reduction(depth, tried, gap int, forcing bool) int {
	if tried == 0 {
		return 0
	}
	less := (bits.Len(uint(depth))*bits.Len(uint(tried)) + gap/scoreUnit) / 4
	if forcing {
		less--
	}
	return max(0, min(less, depth-1))
}

// ceiling evaluates a quiet move from the chart alone, which is much cheaper than playing it.
// The opponent moves next, and is unlikely to do worse than leave things as they are.
func (s *search) ceiling(at square, ply int) int {
	s.count()
	s.atlas.follow(ply, at)
	return -s.judge.evaluate(s.atlas.chart(ply+1), s.squares, s.turn^1)
}

// listAppealing adds every move but skip, ranked by the judge, and higher if it has lately refuted another.
func (s *search) listAppealing(l *moveList, ply int, skip square) {
	x, o := &s.judge.appeal[s.turn&1], &s.judge.appeal[s.turn&1^1]
	killer := s.killers[ply]
	for i, both := range s.atlas.chart(ply).stars[:s.squares] {
		if at := square(i); !s.taken[at] && at != skip {
			rank := 1<<16 + int(x[both%judgeSize]) + int(o[both>>16%judgeSize])
			if at == killer {
				rank += killerAppeal
			}
			l.add(at, rank)
		}
	}
}
