package inarow

import (
	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/board"
	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/model"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// Scores are for the side to move. One beyond ±proven is a certain result: won, less the length of the game.
const (
	won    = 30000
	proven = won - 2*tictactoe.MaxSquares
	// likelyLoss is the score of a position in which every plausible move is proven to lose.
	likelyLoss = -proven / 2
)

const pollEvery = 32 // positions between reads of the clock

// A search is the state of one query.
//
// In every position that it visits, the mover has no win in one and the
// opponent has at most one: forks are scored, never played.
type search struct {
	board.Board
	model *model.Model
	query move.Query
	level level

	table     table
	estimates estimateCache
	// salt keeps earlier queries' entries from matching, as clearing them would take longer than a low level's
	// whole search. It lies above the bits that pick a slot, so they make no other difference either.
	salt     uint64
	noiseKey uint64
	history  [2][256]int16 // by side and square: how often it has refuted other moves
	lists    [tictactoe.MaxSquares + 1]moveList

	// accumulators has one for each depth up to followed. The later ones are
	// filled only when they are asked for, which spares those in runs of fours.
	accumulators [tictactoe.MaxSquares + 1]model.Accumulator
	followed     int

	nodes       int
	attackUntil int // the count of nodes at which the search for threats gives up
	stopped     bool
}

func (s *search) key() uint64 { return s.Hash() ^ s.salt }

func (s *search) visit(at board.Square) {
	s.followed = min(s.followed, s.Depth())
	s.Play(at)
	if s.nodes++; s.nodes%pollEvery == 0 && s.query.Spent(s.nodes, s.level.budget) {
		s.stopped = true
	}
}

// accumulator returns that of the position on the board.
func (s *search) accumulator() *model.Accumulator {
	for ; s.followed < s.Depth(); s.followed++ {
		s.accumulators[s.followed+1] = s.accumulators[s.followed]
		s.model.Follow(&s.accumulators[s.followed+1], &s.Board, s.followed)
	}
	return &s.accumulators[s.Depth()]
}

// estimate evaluates the position, with the level's noise. That comes from the seed, so it varies the games.
func (s *search) estimate() model.Estimate {
	e := s.model.Evaluate(s.accumulator(), s.Turn())
	e.Score += int16(int(s.Hash()*s.noiseKey>>48)*(2*s.level.noise+1)>>16 - s.level.noise)
	return e
}

// winIn returns the score of a win that takes so many more of both sides' moves.
func (s *search) winIn(plies int) int { return won - s.Ply() - plies }

// try returns the mover's score after a move, searching to a depth beyond it. The block of a four costs no depth.
func (s *search) try(at board.Square, depth, alpha, beta int) (score int) {
	block, second := s.Completions(s.Turn(), at)
	if second != board.None {
		return s.winIn(3)
	}
	s.visit(at)
	if block != board.None {
		score = -s.try(block, depth, -beta, -alpha)
	} else {
		score = -s.alphaBeta(depth, -beta, -alpha)
	}
	s.Undo()
	return score
}

// alphaBeta returns the mover's score in a position with no four to block, or a
// bound on it outside the window. Once the search has stopped, what it returns means nothing.
func (s *search) alphaBeta(depth, alpha, beta int) int {
	me, key := s.Turn(), s.key()
	if alpha >= s.winIn(3) || s.CanFork(me) {
		return s.winIn(3)
	}
	if beta <= -s.winIn(4) {
		return -s.winIn(4)
	}
	first := board.None
	if depth > 0 {
		if e := s.table.slot(key); e.key == key {
			if score, ok := e.cutoff(depth, alpha, beta); ok {
				return score
			}
			first = e.move
		}
	}
	fours := s.Fours(me)
	cached, found := s.estimates.slot(key)
	if !found {
		if score := s.linkedFours(fours, s.level.fours); score > 0 {
			return score
		}
		cached.store(key, s.estimate())
	}
	static, threatened := cached.Estimate, s.CanFork(me^1)
	if suffices(static, threatened, depth, alpha, beta) {
		return int(static.Score)
	}

	if first == board.None && depth >= 4*onePly {
		depth -= onePly // Moves are poorly ordered without the table's. The next pass will have one.
	}
	n := node{moves: s.Empty(), fours: fours, stance: static.Stance(threatened)}
	if threatened {
		n.moves = s.Blocks().Or(fours)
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
		s.table.store(key, at, score, depth, alpha, beta)
	}
	return score
}

// A node is the choice that the mover has in a position.
type node struct {
	moves  board.Set // all that do not plainly lose
	fours  board.Set
	stance model.Stance
}

// searchMoves searches a node's moves, beginning with first if that is a square, and returns the best.
// It calls a position lost only once it has tried every one, so proofs are sound.
func (s *search) searchMoves(n *node, first board.Square, depth, alpha, beta int) (best board.Square, bestScore int) {
	order := picker{first: first}
	best, bestScore = board.None, -won
	var failed [8]board.Square
	for tried := 0; alpha < beta; tried++ {
		at, surprise := s.pick(&order, n, bestScore > -proven)
		if at == board.None {
			break
		}
		less := s.reduction(n, at, depth, surprise)
		if tried > 0 && depth-less < pruneBelow && s.Depth() > 0 {
			if bestScore > -proven {
				break
			}
			if alpha >= likelyLoss && n.stance != model.Threatened && tried >= plausibleMoves+depth/onePly {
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
	if best == board.None {
		return board.None, 0 // No window is left.
	}
	return best, bestScore
}

// tryLater is try for a move after the first, as in principal variation search:
// with less depth, then a null window, then the full one, each only if the last beat alpha.
func (s *search) tryLater(at board.Square, depth, less, alpha, beta int) int {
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
