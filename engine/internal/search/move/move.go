// Package move is how a move is asked for and given, whichever search finds it.
package move

import (
	"math/rand/v2"
	"time"

	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// Level is how well the computer plays.
type Level int

// The levels, weakest first.
const (
	Beginner Level = iota
	Easy
	Medium
	Hard
	Expert
)

// timeLimit cuts a level's budget short on a slow device, so that it still answers in about a second.
const timeLimit = 900 * time.Millisecond

// A Query asks for a move in a game that is not over.
type Query struct {
	Game  tictactoe.Game
	Level Level
	// Seed picks among equally good moves.
	Seed uint64
	// Think, if positive, is spent in place of the level's own budget.
	Think time.Duration
	// Nodes, if positive, caps the level's budget and lifts its time limit, so that every device gives the same answer.
	Nodes int
	// Elapsed reports the time since the query began. Searches poll it,
	// because no timer fires in WebAssembly while they run.
	Elapsed func() time.Duration
}

// Spent reports whether a search must stop, having done this much work out of
// its level's budget. It reads the clock, so call it only now and then.
func (q *Query) Spent(work, budget int) bool {
	if q.Think > 0 {
		return q.Elapsed() >= q.Think
	}
	if q.Nodes > 0 {
		return work >= min(budget, q.Nodes)
	}
	return work >= budget || q.Elapsed() >= timeLimit
}

// Random returns numbers that depend only on the query.
func (q *Query) Random() *rand.Rand { return rand.New(rand.NewPCG(q.Seed, uint64(q.Game.Ply()))) }

// A Choice is a move, what the search thinks of it, and the work that went into it.
type Choice struct {
	Square tictactoe.Square
	// Chance is the mover's expected score after it: 0 is a proven loss, 1 a
	// proven win, and anything between an estimate in which a draw is a half.
	Chance float64
	// Nodes counts the positions searched, or the playouts run.
	Nodes int
}
