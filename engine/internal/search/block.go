package search

import (
	"slices"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// preferBlock swaps a move that loses at once for one that blocks a threat, if there is one.
// To a search the two are the same, but to a person the first looks like giving up.
func preferBlock(q move.Query, square tictactoe.Square) tictactoe.Square {
	p := q.Game.Position
	loses := slices.ContainsFunc(p.After(square).Legal(), func(answer tictactoe.Square) bool { return move.LosesTo(p, square, answer) })
	if !loses || move.Blocks(p, square) {
		return square
	}
	blocks := slices.DeleteFunc(p.Legal(), func(s tictactoe.Square) bool { return !move.Blocks(p, s) })
	if len(blocks) == 0 {
		return square
	}
	return blocks[q.Random().IntN(len(blocks))]
}
