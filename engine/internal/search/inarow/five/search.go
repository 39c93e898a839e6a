package five

import (
	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/transposition"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
)

// Scores are for the side to move. One beyond ±proven is a certain result: won, less the length of the game.
const (
	won    = transposition.Won
	proven = transposition.Proven
	// likelyLoss is the score of a position in which every plausible move is proven to lose.
	likelyLoss = -proven / 2
	surest     = 8 * scoreUnit // the limit of an estimate
)

const pollEvery = 32 // positions between reads of the clock

// A search is the state of one query.
//
// In every position that it visits, the mover has no win in one and the
// opponent has at most one: forks are scored, never played.
type search struct {
	board
	evaluator *evaluator
	query     move.Query
	root      int // the ply of the query's position

	table     transposition.Table
	estimates estimateCache
	history   [2][128]int16 // by side and square: how often it has refuted other moves
	lists     [squares]moveList

	// charts has one for each ply from the root's to drawn. The later ones are
	// drawn only when they are asked for, which spares those in runs of fours.
	charts [squares + 1]chart
	drawn  int

	nodes, budget int
	attackUntil   int // the count of nodes at which the search for threats gives up
	stopped       bool
}

func (s *search) visit(at square) {
	s.drawn = min(s.drawn, s.ply)
	s.play(at)
	if s.nodes++; s.nodes%pollEvery == 0 && s.query.Spent(s.nodes, s.budget) {
		s.stopped = true
	}
}

// chart returns the chart of the position on the board.
func (s *search) chart() *chart {
	for ; s.drawn < s.ply; s.drawn++ {
		s.charts[s.drawn+1] = s.charts[s.drawn]
		s.evaluator.follow(&s.charts[s.drawn+1], &s.board, s.drawn)
	}
	return &s.charts[s.ply]
}

// estimate evaluates the position, with a little noise. The hash keys come from the seed, so that varies the games.
func (s *search) estimate() estimate {
	e := s.evaluator.evaluate(s.chart(), s.turn, s.outlook())
	e.score += int16(s.hash>>61) - 4
	return e
}

func (s *search) outlook() outlook {
	if s.query.Impartial {
		return impartial
	}
	return expertToMove + outlook(s.ply-s.root)%2
}

// winIn returns the score of a win that takes so many more of both sides' moves.
func (b *board) winIn(plies int) int { return won - b.ply - plies }

// try returns the mover's score after a move, searching to a depth beyond it. The block of a four costs no depth.
func (s *search) try(at square, depth, alpha, beta int) (score int) {
	block := s.completions(s.turn, at)
	if block.rest().any() {
		return s.winIn(3)
	}
	s.visit(at)
	if block.any() {
		score = -s.try(block.first(), depth, -beta, -alpha)
	} else {
		score = -s.alphaBeta(depth, -beta, -alpha)
	}
	s.undo()
	return score
}

// alphaBeta returns the mover's score in a position with no four to block, or a
// bound on it outside the window. Once the search has stopped, what it returns means nothing.
func (s *search) alphaBeta(depth, alpha, beta int) int {
	fours, forks := s.threats(s.turn)
	if forks.any() || alpha >= s.winIn(3) {
		return s.winIn(3)
	}
	if beta <= -s.winIn(4) {
		return -s.winIn(4)
	}
	first := noSquare
	if e := s.table.Slot(s.hash); depth > 0 && e.Key == s.hash {
		if score, ok := e.Cutoff(depth, alpha, beta); ok {
			return score
		}
		first = e.Move
	}
	cached, found := s.estimates.slot(s.hash)
	if !found {
		if score := s.linkedFours(fours); score > 0 {
			return score
		}
		cached.store(s.hash, s.estimate())
	}
	static := cached.estimate
	_, against := s.threats(s.turn ^ 1)
	forked := against.any()
	if static.suffices(forked, depth, alpha, beta) {
		return int(static.score)
	}

	if first == noSquare && depth >= 4*onePly {
		depth -= onePly // Moves are poorly ordered without the table's. The next pass will have one.
	}
	n := node{moves: s.empty, fours: fours, stance: stanceOf(int(static.score), forked)}
	if forked {
		n.moves = s.blocks(against).or(fours)
	}
	before := s.nodes
	at, score := s.searchMoves(&n, first, depth, alpha, beta)
	if -proven < score && score < min(beta, proven) {
		if threat, win := s.winByThreats(s.effort(depth, s.nodes-before, beta > alpha+1)); win > 0 {
			at, score = threat, win
		}
	}
	if depth > 0 {
		if score <= alpha {
			at = first
		}
		s.table.Store(s.hash, at, score, depth, alpha, beta)
	}
	return score
}

// A node is the choice that the mover has in a position.
type node struct {
	moves  squareSet // all that do not plainly lose
	fours  squareSet
	stance stance
}

// searchMoves searches a node's moves, beginning with first if that is a square, and returns the best.
// It calls a position lost only once it has tried every one, so proofs are sound.
func (s *search) searchMoves(n *node, first square, depth, alpha, beta int) (best square, bestScore int) {
	rest, listed := &s.lists[s.ply%squares], false
	best, bestScore = noSquare, -won
	var failed [8]square
	for tried := 0; alpha < beta; tried++ {
		at, less := first, 0
		if tried > 0 || first == noSquare {
			if !listed { // Listed late, since first often causes a cutoff.
				s.list(rest, n.moves, n.stance)
				listed = true
			}
			var surprise int
			if at, surprise = rest.nextBut(first); at == noSquare {
				break
			}
			less = s.reduction(n, at, depth, surprise)
		}
		if tried > 0 && depth-less < pruneBelow && s.ply > s.root {
			if bestScore > -proven {
				break
			}
			if alpha >= likelyLoss && n.stance != threatened && tried >= plausibleMoves+depth/onePly {
				return best, likelyLoss // A proof would take every other move, and change nothing.
			}
		}

		var score int
		if next := depth - n.cost(at, depth); tried == 0 {
			score = s.try(at, next, alpha, beta)
		} else {
			score = s.tryLater(at, next, less, alpha, beta)
		}
		switch {
		case s.stopped && tried > 0 && bestScore <= likelyLoss:
			return at, 0 // Prefer an unsearched move to a loss.
		case s.stopped:
			return best, bestScore
		case score > bestScore:
			best, bestScore, alpha = at, score, max(alpha, score)
		}
		if score >= beta && depth > 0 {
			s.reward(at, failed[:min(tried, len(failed))], depth)
		} else if tried < len(failed) {
			failed[tried] = at
		}
	}
	if best == noSquare {
		return noSquare, 0 // No window is left.
	}
	return best, bestScore
}

// tryLater is try for a move after the first, as in principal variation search:
// with less depth, then a null window, then the full one, each only if the last beat alpha.
func (s *search) tryLater(at square, depth, less, alpha, beta int) int {
	score := alpha + 1
	if less > 0 && depth > 0 {
		score = s.try(at, max(depth-less, 0), alpha, alpha+1)
	}
	if score > alpha && beta > alpha+1 {
		score = s.try(at, depth, alpha, alpha+1)
	}
	if score > alpha {
		score = s.try(at, depth, alpha, beta)
	}
	return score
}
