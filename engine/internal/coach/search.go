package coach

import (
	"time"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// These budgets get a review of 60 moves done in about ten seconds in a browser.
const (
	ultimatePlayouts = 40_000
	inARowPositions  = 150_000
)

// searchesKept is enough for the review of the longest game, and some lines.
const searchesKept = 1024

type searchKey struct {
	position tictactoe.Position
	think    time.Duration
	nodes    int
}

// budget returns how many nodes each of the coach's searches may take.
func budget(q move.Query) int {
	switch {
	case q.Nodes > 0:
		return q.Nodes
	case q.Game.Variant().Nested():
		return ultimatePlayouts
	}
	return inARowPositions
}

// search returns Expert's choice in a game that is not over. Unless q sets a
// time to think, that depends on the position alone: not on q's seed, nor on the clock.
func (c *Coach) search(q move.Query, game tictactoe.Game) move.Choice {
	key := searchKey{game.Position, q.Think, budget(q)}
	if choice, known := c.found[key]; known {
		return choice
	}
	if c.found == nil || len(c.found) == searchesKept {
		c.found = map[searchKey]move.Choice{}
	}
	fixed := move.Query{Game: game, Level: move.Expert, Think: q.Think, Nodes: key.nodes, Elapsed: q.Elapsed}
	if q.Think > 0 {
		started := q.Elapsed()
		fixed.Elapsed = func() time.Duration { return q.Elapsed() - started }
	}
	c.found[key] = c.Computer.Choose(fixed)
	return c.found[key]
}

// searchDeeper is search with more nodes, as far as Expert's own budget goes. A time to think is not stretched.
func (c *Coach) searchDeeper(q move.Query, game tictactoe.Game) move.Choice {
	if q.Think == 0 {
		q.Nodes = 4 * budget(q)
	}
	return c.search(q, game)
}

// moversChance returns the expected score of the side that moved last, and is exact once the game is over.
func (c *Coach) moversChance(q move.Query, game tictactoe.Game) float64 {
	switch {
	case !game.Over():
		return 1 - c.search(q, game).Chance
	case game.Outcome() == tictactoe.Draw:
		return 0.5
	case lostBy(game, game.Turn()):
		return 1
	}
	return 0
}
