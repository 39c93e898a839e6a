// Package coach finds hints and judges moves. It gives its reasons as data, and no words.
package coach

import (
	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/internal/search"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A Coach advises with the help of a Computer. It is not safe for concurrent use.
type Coach struct {
	Computer *search.Computer

	// found keeps recent searches: the one after a move is the next move's first, and a line starts from both.
	found map[searchKey]move.Choice
	// assessed is the game that was last judged.
	assessed assessedGame
}

// Hint advises the side to move, in a game that is not over.
func (c *Coach) Hint(q move.Query) analysis.Advice {
	q.Level = move.Expert
	return c.advise(q.Game, func() move.Choice { return c.agreeWithReview(q, c.Computer.Choose(q)) })
}

// agreeWithReview returns the review's own choice in place of one that the review would call an error.
// A hint searches for longer than a review can, so the two may disagree.
func (c *Coach) agreeWithReview(q move.Query, choice move.Choice) move.Choice {
	if q.Think > 0 || choice.Chance == 1 { // The time is spent, or there is a win to lose.
		return choice
	}
	if own := c.search(q, q.Game); own.Square != choice.Square {
		ply := q.Game.Ply()
		q.Game, _ = q.Game.Play(choice.Square)
		if a := c.assess(q, ply); a.best.Chance-a.played >= slightDrop || a.best.Chance == 1 {
			return a.best
		}
	}
	return choice
}

// advise gives exact advice on a solved variant, and otherwise explains the move that choose finds.
func (c *Coach) advise(game tictactoe.Game, choose func() move.Choice) analysis.Advice {
	if game.Variant().Solved() {
		return c.exactAdvice(game.Position)
	}
	return estimatedAdvice(game.Position, choose())
}

// Prospects returns one for each legal move of a solved variant.
func (c *Coach) Prospects(p tictactoe.Position) []analysis.Prospect {
	solution := c.Computer.Solution(p.Variant())
	var prospects []analysis.Prospect
	for _, square := range p.Legal() {
		value := solution.MoveValue(p, square)
		prospects = append(prospects, analysis.Prospect{Square: square, Result: value.Result.String(), Moves: value.Plies})
	}
	return prospects
}
