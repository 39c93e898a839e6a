package inarow

import (
	"math/rand/v2"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
)

// A level limits the search, to set its strength.
type level struct {
	budget int // positions for a move
	fours  int // the longest run of fours looked for
	noise  int // the greatest random error added to an evaluation, either way
}

var levels = [...]level{
	move.Easy:   {budget: 128},
	move.Medium: {budget: 32, noise: 60},
	move.Hard:   {budget: 2_000, fours: 3, noise: 20},
	move.Expert: {budget: 600_000, fours: maxSquares / 2, noise: 2},
}

// greedyMove is Easy's move, made without looking ahead: one of the few squares
// that do most for its lines. Two times in three it ignores the opponent's.
func (b *board) greedyMove(random *rand.Rand) square {
	const shortlist = 3
	ignoresOpponent := random.IntN(3) > 0
	var moves moveList
	for at := range square(b.squares) {
		switch h := b.tally[at]; {
		case b.taken[at]:
		case ignoresOpponent && b.empties < b.squares-1:
			moves.add(at, h.weight(b.turn))
		default:
			moves.add(at, h.priority(b.turn))
		}
	}
	for range random.IntN(min(shortlist, moves.count)) {
		moves.next()
	}
	return moves.next()
}
