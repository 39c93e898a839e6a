// Package inarow plays any plain in-a-row variant of up to 12×12 with lines of 3 to 6,
// by iterative-deepening alpha-beta and a search for forcing sequences.
//
// Its words come from Five in a Row, whatever the length of a line: a four is a
// move that threatens to win at once, a fork threatens that on two squares, and
// a three threatens a fork.
package inarow

import (
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A Player chooses moves. It reuses its buffers between queries, but no
// results. The zero value is ready; it is not safe for concurrent use.
type Player struct{ search *search }

// Choose returns a move in a game that is not over.
func (p *Player) Choose(q move.Query) move.Choice {
	if p.search == nil {
		p.search = &search{table: new(table)}
	}
	p.search.load(q.Game, q.Random())
	return p.search.answer(q)
}

// answer searches the position on the board.
func (s *search) answer(q move.Query) move.Choice {
	clear(s.table[:])
	s.query, s.level = q, levels[q.Level]
	s.budget, s.nodes, s.stopped = s.level.budget, 0, false
	only := noSquare
	if q.Level == move.Easy {
		only = s.greedyMove(q.Random())
	}
	at, score := s.run(only)
	return move.Choice{Square: tictactoe.Square(at), Chance: chance(score), Nodes: s.nodes + 1}
}
