package inarow

// tableSize makes a table of 4 MB: few positions are stored, and none outlasts its query.
const tableSize = 1 << 18

// A table is a transposition table. The newest entry for a slot replaces the old.
type table struct {
	entries [tableSize]entry
	queries uint64
}

func (t *table) slot(key uint64) *entry { return &t.entries[key%tableSize] }

// forget returns a salt for the hash, with which no earlier entry matches: clearing them would take longer
// than a low level's whole search. The salt lies above the bits that pick a slot, and below those that make noise.
func (t *table) forget() uint64 {
	t.queries++
	return t.queries * tableSize
}

// An entry holds bounds on a position's score. Within one query a position always
// arises at the same ply, so proven scores need no adjusting.
type entry struct {
	key          uint64
	lower, upper int16
	depth        int16
	move         square
}

// cutoff returns the entry's score if that makes a search needless. Proofs hold at any depth.
func (e *entry) cutoff(depth, alpha, beta int) (int, bool) {
	lower, upper, deep := int(e.lower), int(e.upper), int(e.depth) >= depth
	switch {
	case lower >= beta && (deep || lower > provenScore), lower == upper && deep:
		return lower, true
	case upper <= alpha && (deep || upper < -provenScore):
		return upper, true
	}
	return 0, false
}

func (t *table) store(key uint64, best square, score, depth, alpha, beta int) {
	e := entry{key: key, lower: -winScore, upper: winScore, depth: int16(depth), move: best}
	if score > alpha {
		e.lower = int16(score)
	}
	if score < beta {
		e.upper = int16(score)
	}
	*t.slot(key) = e
}
