// Package search chooses the computer's moves. It has no clock and no
// randomness of its own: a Query brings both.
package search

import (
	"math/rand/v2"
	"time"

	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// Level is how well the computer plays.
type Level int

// The levels, weakest first.
const (
	Easy Level = iota
	Medium
	Hard
	Expert
)

// A Query asks for a move in a game that is not over.
type Query struct {
	Game  tictactoe.Game
	Level Level
	// Seed picks among equally good moves.
	Seed uint64
	// Think, if positive, is spent in place of the level's own budget.
	Think time.Duration
	// Elapsed reports the time since the query began. Searches poll it,
	// because no timer fires in WebAssembly while they run.
	Elapsed func() time.Duration
}

// A Choice is a move, and the work that went into it.
type Choice struct {
	Square tictactoe.Square
	// Nodes counts the positions searched, or the playouts run.
	Nodes int
}

// A Computer answers queries, keeping its tables from one to the next.
// The zero value is ready; it is not safe for concurrent use.
type Computer struct {
	solutions map[*tictactoe.Variant]*Solution
}

// Choose returns the computer's move.
func (c *Computer) Choose(q Query) Choice {
	random := rand.New(rand.NewPCG(q.Seed, uint64(q.Game.Ply())))
	return Choice{Square: c.Solve(q.Game.Variant()).choose(q.Game.Position, q.Level, random)}
}

// Solve returns the solution of a 3×3 variant, working it out on first use.
func (c *Computer) Solve(v *tictactoe.Variant) *Solution {
	if c.solutions == nil {
		c.solutions = map[*tictactoe.Variant]*Solution{}
	}
	if c.solutions[v] == nil {
		c.solutions[v] = solve(v)
	}
	return c.solutions[v]
}
