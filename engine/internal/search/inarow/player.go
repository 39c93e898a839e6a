// Package inarow plays any plain in-a-row variant of up to 12×12 with lines of 3 to 6,
// by iterative-deepening alpha-beta and a search for forcing sequences.
//
// Expert on Five in a Row is left to package five, which knows that one board. The lower
// levels stay here, unchanged, so that a record against one of them keeps its meaning.
//
// Its words come from Five in a Row, whatever the length of a line: a four is a
// move that threatens to win at once, a fork threatens that on two squares, and
// a three threatens a fork.
package inarow

import (
	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/five"
	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/transposition"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A Player chooses moves. It reuses its buffers between queries, but no
// results. The zero value is ready; it is not safe for concurrent use.
type Player struct {
	search *search
	five   five.Player
}

// Choose returns a move in a game that is not over.
func (p *Player) Choose(q move.Query) move.Choice {
	if q.Level == move.Expert && five.Plays(q.Game.Variant()) {
		return p.five.Choose(q)
	}
	return p.load(q).answer(q)
}

// ForcedWin looks for a win in which every move of the side to move is a four or a three. It
// returns both sides' moves up to the one that makes the line, or nil if it finds no such win.
//
// The win holds against every defence, and the one shown holds out longest against this attack.
// A quicker win may exist. The query's level is not used.
func (p *Player) ForcedWin(q move.Query) []tictactoe.Square {
	s := p.load(q)
	q.Level = move.Expert
	s.begin(q)
	return s.winningLine()
}

func (p *Player) load(q move.Query) *search {
	if p.search == nil {
		p.search = &search{table: new(transposition.Table)}
	}
	p.search.load(q.Game, q.Random())
	return p.search
}

func (s *search) begin(q move.Query) {
	s.hash ^= s.table.Forget()
	s.query, s.level = q, levels[q.Level]
	s.budget, s.nodes, s.stopped = s.level.budget, 0, false
}

// answer searches the position on the board.
func (s *search) answer(q move.Query) move.Choice {
	s.begin(q)
	only := noSquare
	if s.query.Level == move.Easy {
		only = s.greedyMove(s.query.Random())
	}
	at, score := s.run(only)
	return move.Choice{Square: tictactoe.Square(at), Chance: chance(score), Nodes: s.nodes + 1}
}
