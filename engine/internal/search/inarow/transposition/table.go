// Package transposition is the table in which the in-a-row searches keep what they know of a position.
// It knows no board: a key is any hash, and a move any byte.
package transposition

// Scores are for the side to move. One beyond ±Proven is a certain result: Won, less the length of the win.
const (
	Won    = 30000
	Proven = Won - 2*12*12 // leaves room for the longest game on the largest board
)

// size makes a table of 4 MB: few positions are stored, and none outlasts its query.
const size = 1 << 18

// A Table has a slot for each key. The newest entry for a slot replaces the old.
type Table struct {
	entries [size]Entry
	queries uint64
}

// Slot returns the entry that a key shares with others. It is that key's only if its Key says so.
func (t *Table) Slot(key uint64) *Entry { return &t.entries[key%size] }

// Forget returns a salt for the hash, with which no earlier entry matches: clearing them would take longer
// than a low level's whole search. The salt lies above the bits that pick a slot, and below those that make noise.
func (t *Table) Forget() uint64 {
	t.queries++
	return t.queries * size
}

// An Entry holds bounds on a position's score. Within one query a position always
// arises at the same ply, so proven scores need no adjusting.
type Entry struct {
	Key          uint64
	Lower, Upper int16
	Depth        int16
	Move         uint8
}

// Cutoff returns the entry's score if that makes a search needless. Proofs hold at any depth.
func (e *Entry) Cutoff(depth, alpha, beta int) (int, bool) {
	lower, upper, deep := int(e.Lower), int(e.Upper), int(e.Depth) >= depth
	switch {
	case lower >= beta && (deep || lower > Proven), lower == upper && deep:
		return lower, true
	case upper <= alpha && (deep || upper < -Proven):
		return upper, true
	}
	return 0, false
}

// Store records the result of a search. A score outside the window from alpha to beta is only a bound.
func (t *Table) Store(key uint64, best uint8, score, depth, alpha, beta int) {
	e := Entry{Key: key, Lower: -Won, Upper: Won, Depth: int16(depth), Move: best}
	if score > alpha {
		e.Lower = int16(score)
	}
	if score < beta {
		e.Upper = int16(score)
	}
	*t.Slot(key) = e
}
