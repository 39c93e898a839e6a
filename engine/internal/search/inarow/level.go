package inarow

import (
	"math/rand/v2"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
)

// A level is how far and how clearly the search sees.
type level struct {
	budget int // positions for a move
	fours  int // the longest run of fours looked for
	blur   int // the most by which an estimate is off, either way
}

var levels = [...]level{
	move.Easy:   {budget: 128},
	move.Medium: {budget: 32, blur: 60},
	move.Hard:   {budget: 2_000, fours: 3, blur: 20},
	move.Expert: {budget: 600_000, fours: maxSquares / 2, blur: 2},
}

// glance is Easy's move, made without looking ahead: one of the few squares
// that do most for its lines. Two times in three it forgets the opponent's.
func (b *board) glance(random *rand.Rand) square {
	const shortlist = 3
	absorbed := random.IntN(3) > 0
	var moves moveList
	for at := range square(b.squares) {
		switch h := b.heat[at]; {
		case b.taken[at]:
		case absorbed && b.empties < b.squares-1:
			moves.add(at, h.pull(b.turn))
		default:
			moves.add(at, h.urgency(b.turn))
		}
	}
	for range random.IntN(min(shortlist, moves.count)) {
		moves.next()
	}
	return moves.next()
}
