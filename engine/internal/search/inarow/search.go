package inarow

import "github.com/ninesquares/ninesquares/engine/internal/search/move"

const (
	pollEvery     = 32 // positions between looks at the clock
	overtime      = 4  // moves past the horizon for which threats are still answered
	followUpLimit = 5  // fours in a run, anywhere but at the root
)

// A search is the state of one query.
//
// In every position that it visits, the mover has no win in one and the opponent
// has at most one, on the square passed as block: forks are scored, never played.
type search struct {
	board
	table  *table
	query  move.Query
	level  level
	budget int

	nodes    int
	stopped  bool
	cutShort bool // a longer run of fours was left untried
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
	if second != nowhere {
		return won - ply - 3
	}
	s.visit(at)
	score := -s.alphaBeta(block, ply+1, depth, -beta, -alpha)
	s.undo(at)
	return score
}

// alphaBeta returns the mover's score, or a bound on it outside the window.
// Once the search has stopped, what it returns means nothing.
func (s *search) alphaBeta(block square, ply, depth, alpha, beta int) int {
	if block != nowhere {
		return s.try(block, ply, depth, alpha, beta)
	}
	fastest := won - ply - 3
	if alpha >= fastest || s.fork(s.turn) != nowhere {
		return fastest
	}
	estimate, open := s.evaluate()
	if !open {
		return 0
	}
	depth = min(depth, s.empties)
	first := nowhere
	if e := s.table.slot(s.hash); depth > 0 && e.key == s.hash {
		if score, ok := e.settles(depth, alpha, beta); ok {
			return score
		}
		first = e.move
	}
	if limit := min(s.level.fours, followUpLimit, (won-ply-alpha)/2); limit > 1 {
		if score := s.followUps(s.fours(s.turn), ply, limit); score > 0 {
			return score
		}
	}
	fork := s.fork(s.turn ^ 1)
	if depth <= 0 && (fork == nowhere || depth <= -overtime) {
		return estimate + s.blur()
	}
	at, score := s.branch(first, fork, ply, depth, alpha, beta)
	if depth > 0 {
		s.table.store(s.hash, at, score, depth, alpha, beta)
	}
	return score
}

// blur is the level's error in judging this position. The hash keys come from the seed, so it varies the games.
func (s *search) blur() int { return int(s.hash>>48)*(2*s.level.blur+1)>>16 - s.level.blur }
