package inarow

import (
	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/board"
	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/model"
)

// tableSize makes a table of 4 MB: few positions are stored, and none outlasts its query.
const tableSize = 1 << 18

// A table is the transposition table. The newest entry for a slot replaces the old.
type table [tableSize]entry

// slot returns the entry that a key shares with others. It is that key's only if it says so.
func (t *table) slot(key uint64) *entry { return &t[key%tableSize] }

// An entry holds bounds on a position's score. A position always arises at the same ply, so proven scores need no adjusting.
type entry struct {
	key          uint64
	lower, upper int16
	depth        int16
	move         board.Square
}

// cutoff returns the entry's score if that makes a search needless. Proofs hold at any depth.
func (e *entry) cutoff(depth, alpha, beta int) (int, bool) {
	lower, upper, deep := int(e.lower), int(e.upper), int(e.depth) >= depth
	switch {
	case lower >= beta && (deep || lower > proven), lower == upper && deep:
		return lower, true
	case upper <= alpha && (deep || upper < -proven):
		return upper, true
	}
	return 0, false
}

// store records the result of a search. A score outside the window from alpha to beta is only a bound.
func (t *table) store(key uint64, best board.Square, score, depth, alpha, beta int) {
	e := entry{key: key, lower: -won, upper: won, depth: int16(depth), move: best}
	if score > alpha {
		e.lower = int16(score)
	}
	if score < beta {
		e.upper = int16(score)
	}
	*t.slot(key) = e
}

// An estimateCache holds the estimates of positions that have no win by linked fours.
type estimateCache [1 << 16]cachedEstimate

type cachedEstimate struct {
	check uint32 // the bits of the key above those that pick the slot
	model.Estimate
}

func (c *estimateCache) slot(key uint64) (e *cachedEstimate, found bool) {
	e = &c[uint16(key)]
	return e, e.check == uint32(key>>16)
}

func (c *cachedEstimate) store(key uint64, e model.Estimate) {
	*c = cachedEstimate{uint32(key >> 16), e}
}
