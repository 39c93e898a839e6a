package five

const tableSize = 1 << 18 // entries, of 16 bytes

// A table is a transposition table. The newest entry for a slot replaces the old.
type table struct {
	entries [tableSize]entry
	queries uint64
}

// forget returns a salt for the hash, with which no earlier entry matches.
// It lies above the bits that pick a slot, and below those that make noise.
func (t *table) forget() uint64 {
	t.queries++
	return t.queries * tableSize
}

func (t *table) slot(key uint64) *entry { return &t.entries[key%tableSize] }

// An entry holds bounds on a position's score. A position always arises at the same ply, so proven scores need no adjusting.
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
	case lower >= beta && (deep || lower > proven), lower == upper && deep:
		return lower, true
	case upper <= alpha && (deep || upper < -proven):
		return upper, true
	}
	return 0, false
}

func (t *table) store(key uint64, best square, score, depth, alpha, beta int) {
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
	key uint32 // the bits of the hash above those that pick the slot
	estimate
}

func (c *estimateCache) slot(hash uint64) (e *cachedEstimate, found bool) {
	e = &c[uint16(hash)]
	return e, e.key == uint32(hash>>16)
}

func (c *cachedEstimate) store(hash uint64, e estimate) { *c = cachedEstimate{uint32(hash >> 16), e} }
