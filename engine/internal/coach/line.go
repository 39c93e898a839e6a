package coach

import (
	"math"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// estimatedMoves is the length of a line that is not proven. More would be guesswork.
const estimatedMoves = 4

// Line returns best play by both sides from q's position. Its first move is the one that a verdict would call best.
func (c *Coach) Line(q move.Query) Line {
	game := q.Game
	chance := 1 - c.standing(q, game)
	line := Line{Moves: []tictactoe.Square{}, Chance: percentForX(game.Turn(), chance)}
	line.Proven = game.Over() || game.Variant().Solved() || chance == 0 || chance == 1
	for !game.Over() && (line.Proven || len(line.Moves) < estimatedMoves) {
		if line.Proven && !game.Variant().Solved() && c.search(q, game).Chance != chance {
			q.Nodes = math.MaxInt // The proof is there, so spend all of Expert's budget on finding it again.
		}
		square := c.bestMove(q, game)
		chance = 1 - chance
		line.Moves = append(line.Moves, square)
		game, _ = game.Play(square) // The searches choose only legal moves.
	}
	if line.Proven && percentForX(game.Turn().Other(), c.standing(q, game)) != line.Chance {
		// A later search lost the thread of the proof.
		line.Moves, line.Proven = line.Moves[:min(len(line.Moves), estimatedMoves)], false
	}
	return line
}

func (c *Coach) bestMove(q move.Query, game tictactoe.Game) tictactoe.Square {
	if game.Variant().Solved() {
		return c.exactAdvice(game.Position).Square
	}
	return c.search(q, game).Square
}
