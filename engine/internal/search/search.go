// Package search chooses the computer's moves, with the search that each
// variant names. It has no clock and no randomness of its own: a move.Query brings both.
package search

import (
	"github.com/ninesquares/ninesquares/engine/internal/search/inarow"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/internal/search/solved"
	"github.com/ninesquares/ninesquares/engine/internal/search/ultimate"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A Computer answers queries, keeping its tables from one to the next.
// The zero value is ready; it is not safe for concurrent use.
type Computer struct {
	solutions map[*tictactoe.Variant]*solved.Solution
	ultimate  ultimate.Player
	inARow    inarow.Player
}

// Choose returns the computer's move, by the search that the variant names.
func (c *Computer) Choose(q move.Query) move.Choice {
	if q.Level == move.Beginner {
		return beginnersMove(q)
	}
	choice := c.search(q)
	if choice.Chance == 0 && q.Level >= move.Medium {
		choice.Square = preferBlock(q, choice.Square)
	}
	return choice
}

func (c *Computer) search(q move.Query) move.Choice {
	switch v := q.Game.Variant(); v.Search() {
	case tictactoe.SolvedSearch:
		return c.Solution(v).Choose(q)
	case tictactoe.UltimateSearch:
		return c.ultimate.Choose(q)
	case tictactoe.InARowSearch:
		return c.inARow.Choose(q)
	default:
		panic("search: no player for the variant " + v.ID())
	}
}

// ForcedWin returns a win by threats for the side to move, as inarow.Player.ForcedWin does.
// It returns nil in a variant that another search plays.
func (c *Computer) ForcedWin(q move.Query) []tictactoe.Square {
	if q.Game.Variant().Search() != tictactoe.InARowSearch {
		return nil
	}
	return c.inARow.ForcedWin(q)
}

// Solution returns the solution of a solved variant, working it out on first use.
func (c *Computer) Solution(v *tictactoe.Variant) *solved.Solution {
	if c.solutions == nil {
		c.solutions = map[*tictactoe.Variant]*solved.Solution{}
	}
	if c.solutions[v] == nil {
		c.solutions[v] = solved.Solve(v)
	}
	return c.solutions[v]
}
