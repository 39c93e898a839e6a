package coach

import (
	"math"
	"time"

	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// Line returns best play by both sides from q's position. It knows nothing of how any game went on from there.
func (c *Coach) Line(q move.Query) analysis.Line {
	game := q.Game
	chance := 1 - c.moversChance(q, game)
	line := analysis.Line{Moves: []tictactoe.Square{}, Chance: percentForX(game.Turn(), chance)}
	line.Proven = game.Over() || game.Variant().Solved() || chance == 0 || chance == 1
	for !game.Over() && (line.Proven || len(line.Moves) < analysis.EstimatedMoves) {
		for _, square := range c.nextMoves(q, game, chance) {
			line.Moves, chance = append(line.Moves, square), 1-chance
			game, _ = game.Play(square) // The searches choose only legal moves.
		}
	}
	if line.Proven && percentForX(game.Turn().Other(), c.moversChance(q, game)) != line.Chance {
		// A later search failed to find the proof again.
		line.Moves, line.Proven = line.Moves[:min(len(line.Moves), analysis.EstimatedMoves)], false
	}
	return line
}

// nextMoves returns the best move for a side with the given chance, or the whole of a win by threats that starts with it.
func (c *Coach) nextMoves(q move.Query, game tictactoe.Game, chance float64) []tictactoe.Square {
	if game.Variant().Solved() {
		return []tictactoe.Square{c.exactAdvice(game.Position).Square}
	}
	best := c.search(q, game)
	if chance != 1 {
		return []tictactoe.Square{best.Square}
	}
	if best.Chance != 1 {
		q.Nodes = math.MaxInt // The win is there, so spend all of Expert's budget on finding it again.
		best = c.search(q, game)
	}
	stoppedClock := func() time.Duration { return 0 }
	attack := c.Computer.ForcedWin(move.Query{Game: game, Nodes: budget(q), Elapsed: stoppedClock})
	if len(attack) > 0 && (attack[0] == best.Square || best.Chance != 1) {
		return attack
	}
	return []tictactoe.Square{best.Square}
}
