package score

import (
	"sort"

	"github.com/ninesquares/ninesquares/app/internal/game"
)

// A Ledger holds the results of many games, so that scores need not read them. It keeps each
// game's ID, in just one group, so that no merge can count a game twice.
type Ledger []Group

// A Group is the games that have one Entry.
type Group struct {
	Entry
	IDs game.IDSet `json:"ids"`
}

// NewLedger returns the ledger of some games.
func NewLedger(entries Entries) (l Ledger) {
	groups := map[Entry][]game.ID{}
	for id, entry := range entries {
		groups[entry] = append(groups[entry], id)
	}
	for entry, ids := range groups {
		l = append(l, Group{entry, game.NewIDSet(ids...)})
	}
	sort.Slice(l, func(i, j int) bool { return l[i].IDs[0] < l[j].IDs[0] })
	return l
}

// Entries undoes NewLedger.
func (l Ledger) Entries() Entries {
	entries := Entries{}
	for _, group := range l {
		for _, id := range group.IDs {
			entries.Raise(id, group.Entry)
		}
	}
	return entries
}

// Merge returns the games of both ledgers. Where they know one differently, the better result stands.
func (l Ledger) Merge(other Ledger) Ledger {
	if len(other) == 0 {
		return l
	}
	entries := l.Entries()
	for id, entry := range other.Entries() {
		entries.Raise(id, entry)
	}
	return NewLedger(entries)
}
