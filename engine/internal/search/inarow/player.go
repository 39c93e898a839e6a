// Package inarow plays every plain in-a-row variant: a selective alpha-beta on package board, guided by package model.
//
// Iterative deepening drives a principal variation search with a transposition table. Threats are followed far beyond
// the nominal depth:
//
//   - The block of a four is played with it, and costs no depth.
//   - Against a three, only the blocks and the mover's own fours are tried. A block costs less than a ply, and a
//     three is still answered two plies past the horizon.
//   - Before a position is evaluated, it is searched for a win by fours, each of which builds on the last.
//   - Where no move was good enough for a cutoff, a second search tries for a win by fours and threes alone.
//     It goes furthest near the root.
//
// Other moves lose depth as their priors fall, and are dropped once too little is left. A position is not searched
// if its estimate lies outside the window by a margin that grows with the uncertainty.
//
// None of that weakens a proof. A position is called lost only once every move that could matter has been
// refuted, so a chance of 0 or 1 is certain.
package inarow

import (
	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/model"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A Player chooses moves. It reuses its buffers between queries, but no
// results. The zero value is ready; it is not safe for concurrent use.
type Player struct {
	// Model, if set, is used in place of the level's own. Training sets it.
	Model  *model.Model
	search *search
}

// Choose returns a move in a game that is not over.
func (p *Player) Choose(q move.Query) move.Choice {
	s := p.begin(q)
	if q.Level == move.Easy {
		return move.Choice{Square: tictactoe.Square(easyMove(&s.Board, q.Random())), Chance: 0.5, Nodes: 1}
	}
	at, score := s.run()
	return move.Choice{Square: tictactoe.Square(at), Chance: chance(score), Nodes: s.nodes + 1}
}

// ForcedWin looks for a win in which every move of the side to move is a four or a three. It
// returns both sides' moves up to the one that makes the line, or nil if it finds no such win.
//
// The win holds against every defence, and the one shown holds out longest against this attack.
// A quicker win may exist. The query's level is not used.
func (p *Player) ForcedWin(q move.Query) []tictactoe.Square {
	q.Level = move.Expert
	return p.begin(q).winningLine()
}

func (p *Player) begin(q move.Query) *search {
	if p.search == nil {
		p.search = new(search)
	}
	s := p.search
	switch {
	case p.Model != nil:
		s.model = p.Model
	case q.Level == move.Expert && q.Game.Variant().LineLength() == model.TrainedLine:
		s.model = model.Trained()
	default:
		s.model = model.Plain()
	}
	s.Load(q.Game.Position)
	s.query, s.level, s.nodes, s.stopped = q, levels[q.Level], 0, false
	s.salt += tableSize
	s.noiseKey, s.followed, s.history = q.Random().Uint64()|1, 0, [2][256]int16{}
	s.model.Refresh(&s.accumulators[0], &s.Board)
	return s
}

func chance(score int) float64 {
	switch {
	case score > proven:
		return 1
	case score < -proven:
		return 0
	}
	return model.Chance(score)
}
