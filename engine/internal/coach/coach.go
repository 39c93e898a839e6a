// Package coach finds hints and judges moves. It gives its reasons as data, and no words.
package coach

import (
	"github.com/ninesquares/ninesquares/engine/internal/search"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/internal/search/solved"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A Coach advises with the help of a Computer. It is not safe for concurrent use.
type Coach struct {
	Computer *search.Computer

	// Judging a move takes a search before it and another after, which is the
	// next move's first. So the last search is kept.
	searched tictactoe.Position
	found    move.Choice
}

// Advice is the best move in a position, and why.
type Advice struct {
	Square tictactoe.Square
	Reason Reason
	// Squares are those that the reason speaks of.
	Squares []tictactoe.Square
	// Moves counts both sides' moves to the end, for ForcesWin on a solved variant.
	Moves int
	// Avoid lists, where a line loses, the squares that would lose in place of this one.
	Avoid []tictactoe.Square
	// SendsTo is the one small board that the opponent would have to play in, if any.
	SendsTo *tictactoe.Board
}

// Hint advises the side to move, in a game that is not over.
func (c *Coach) Hint(q move.Query) Advice {
	if q.Game.Variant().Solved() {
		return c.exactAdvice(q.Game.Position)
	}
	q.Level = move.Expert
	return estimatedAdvice(q.Game.Position, c.Computer.Choose(q))
}

// A Prospect is what comes of playing a square, with best play from then on.
type Prospect struct {
	Square tictactoe.Square
	solved.Value
}

// Prospects returns one for each legal move of a solved variant.
func (c *Coach) Prospects(p tictactoe.Position) []Prospect {
	solution := c.Computer.Solution(p.Variant())
	var prospects []Prospect
	for _, square := range p.Legal() {
		prospects = append(prospects, Prospect{square, solution.MoveValue(p, square)})
	}
	return prospects
}
