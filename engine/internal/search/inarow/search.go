package inarow

import (
	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/transposition"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
)

const (
	pollEvery        = 32 // positions between reads of the clock
	quiescenceDepth  = 4  // moves past the horizon for which threats are still answered
	linkedFoursLimit = 5  // fours in a run, anywhere but at the root
)

// A search is the state of one query.
//
// In every position that it visits, the mover has no win in one and the opponent
// has at most one, on the square passed as block: forks are scored, never played.
type search struct {
	board
	table  *transposition.Table
	query  move.Query
	level  level
	budget int

	nodes    int
	stopped  bool
	hitLimit bool // a longer run of threats was left untried
	// attackUntil is the count of nodes at which the search for threats gives up.
	attackUntil int
}

func (s *search) visit(at square) {
	s.play(at)
	if s.nodes++; s.nodes%pollEvery == 0 && s.query.Spent(s.nodes, s.budget) {
		s.stopped = true
	}
}

// try returns the mover's score after a move, searching depth moves beyond it.
func (s *search) try(at square, ply, depth, alpha, beta int) int {
	block, second := s.completions(s.turn, at)
	if second != noSquare {
		return winScore - ply - 3
	}
	s.visit(at)
	score := -s.alphaBeta(block, ply+1, depth, -beta, -alpha)
	s.undo(at)
	return score
}

// alphaBeta returns the mover's score, or a bound on it outside the window.
// Once the search has stopped, what it returns means nothing.
func (s *search) alphaBeta(block square, ply, depth, alpha, beta int) int {
	if block != noSquare {
		return s.try(block, ply, depth, alpha, beta)
	}
	fastest := winScore - ply - 3
	if alpha >= fastest || s.fork(s.turn) != noSquare {
		return fastest
	}
	estimate, open := s.evaluate()
	if !open {
		return 0
	}
	depth = min(depth, s.empties)
	first := noSquare
	if e := s.table.Slot(s.hash); depth > 0 && e.Key == s.hash {
		if score, ok := e.Cutoff(depth, alpha, beta); ok {
			return score
		}
		first = e.Move
	}
	if limit := min(s.level.fours, linkedFoursLimit, (winScore-ply-alpha)/2); limit > 1 {
		if score := s.linkedFours(s.fours(s.turn), ply, limit); score > 0 {
			return score
		}
	}
	fork := s.fork(s.turn ^ 1)
	if depth <= 0 && (fork == noSquare || depth <= -quiescenceDepth) {
		return estimate + s.noise()
	}
	at, score := s.searchMoves(first, fork, ply, depth, alpha, beta)
	if depth > 0 {
		s.table.Store(s.hash, at, score, depth, alpha, beta)
	}
	return score
}

// noise returns the level's random error for this position. The hash keys come from the seed, so it varies the games.
func (s *search) noise() int { return int(s.hash>>48)*(2*s.level.noise+1)>>16 - s.level.noise }
