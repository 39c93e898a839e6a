package coach

import (
	"slices"
	"time"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// On a large board each search is an estimate, and two may disagree. So a game is assessed from its end: a position is
// worth the better of the move that was played and the search's own choice. That carries a later proof back to the
// moves before it, and lets a chance change only at a move that had a better one beside it.

// almostLost is the least chance of a side that is not proven to lose.
const almostLost = 0.01

// An assessment is the best move of a game's position, and the mover's chances after it and after the move played.
type assessment struct {
	best   move.Choice
	played float64
}

// An assessedGame has the assessments of a game's last positions, the latest first.
type assessedGame struct {
	variant *tictactoe.Variant
	moves   []tictactoe.Square
	think   time.Duration
	nodes   int
	fromEnd []assessment
}

// assess returns the assessment of the position after the first ply moves of q's game. It is quickest to ask from the end.
func (c *Coach) assess(q move.Query, ply int) assessment {
	g, moves := &c.assessed, q.Game.Moves()
	if g.variant != q.Game.Variant() || g.think != q.Think || g.nodes != budget(q) || !slices.Equal(g.moves, moves) {
		*g = assessedGame{variant: q.Game.Variant(), moves: moves, think: q.Think, nodes: budget(q)}
	}
	for at := len(moves) - 1 - len(g.fromEnd); at >= ply; at-- {
		var played float64
		switch {
		case len(g.fromEnd) > 0:
			played = 1 - g.fromEnd[len(g.fromEnd)-1].best.Chance
		case q.Game.Over():
			played = c.moversChance(q, q.Game)
		default:
			played = 1 - c.informedSearch(q, len(moves), proofsCarried).Chance
		}
		g.fromEnd = append(g.fromEnd, assessment{c.bestBeside(q, at, move.Choice{Square: moves[at], Chance: played}), played})
	}
	return g.fromEnd[len(moves)-1-ply]
}

// bestBeside returns the better of the move that was played at a ply and the search's own choice.
func (c *Coach) bestBeside(q move.Query, ply int, played move.Choice) move.Choice {
	before := q.Game.Rewind(ply)
	own := c.informedSearch(q, ply, proofsCarried)
	if own.Square == played.Square && own.Chance-played.Chance >= clearDrop && own.Chance < 1 {
		own = c.searchDeeper(q, before) // It missed what followed, so it may have missed a better move.
	}
	best := played
	if own.Square != played.Square {
		instead, _ := before.Play(own.Square)
		if own.Chance-played.Chance >= slightDrop && own.Chance < 1 && !allowsWin(before.After(played.Square), instead.Position) {
			// The search after a move sees further than the one before it. Give this move the same test.
			own.Chance = max(min(own.Chance, c.moversChance(q, instead)), almostLost)
		}
		if own.Chance > played.Chance || wins(before.Position, own.Square) && !wins(before.Position, played.Square) {
			best = own
		}
	}
	if own.Chance > 0 {
		best.Chance = max(best.Chance, almostLost)
	}
	return best
}

// proofsCarried is for how many moves a proof is carried forward, if the searches after it do not find it again.
const proofsCarried = 4

// informedSearch is search at a ply of q's game, helped by any proof in the few positions before it.
func (c *Coach) informedSearch(q move.Query, ply, back int) move.Choice {
	game := q.Game.Rewind(ply)
	own := c.search(q, game)
	if isProof(own.Chance) || ply == 0 || back == 0 {
		return own
	}
	last, _ := game.Last()
	switch earlier := c.informedSearch(q, ply-1, back-1); {
	case earlier.Chance == 1 && earlier.Square == last:
		own.Chance = 0
	case isProof(earlier.Chance):
		return c.searchDeeper(q, game)
	}
	return own
}

func isProof(chance float64) bool { return chance == 0 || chance == 1 }

// allowsWin reports whether the opponent can win at once after a move, and not after another.
func allowsWin(after, instead tictactoe.Position) bool {
	return len(winningSquares(after)) > 0 && len(winningSquares(instead)) == 0
}
