package score

import (
	"maps"
	"slices"
	"sync"

	"github.com/ninesquares/ninesquares/app/internal/game"
)

// An Index is a Ledger made ready for many Books, as it changes far less often than the recent games.
type Index struct {
	cleared Clearings
	groups  map[Category][]indexedGroup
	days    func() calendar
}

type indexedGroup struct {
	Group
	// hidden counts the games of the group that have been cleared.
	hidden int
}

// NewIndex returns the index of a ledger, some of whose games have been cleared.
func NewIndex(ledger Ledger, cleared Clearings) *Index {
	x := &Index{cleared, map[Category][]indexedGroup{}, sync.OnceValue(ledger.calendar)}
	for _, group := range ledger {
		indexed := indexedGroup{Group: group}
		for _, id := range cleared[group.Category].IDs {
			if group.IDs.Has(id) {
				indexed.hidden++
			}
		}
		x.groups[group.Category] = append(x.groups[group.Category], indexed)
	}
	return x
}

// Has reports whether the ledger has a game.
func (x *Index) Has(category Category, id game.ID) bool { return x.find(category, id) >= 0 }

// find returns which of its category's groups has a game, or -1.
func (x *Index) find(category Category, id game.ID) int {
	return slices.IndexFunc(x.groups[category], func(group indexedGroup) bool { return group.IDs.Has(id) })
}

// Book returns the scores of the ledger and of some recent games together. A game may be in both.
func (x *Index) Book(recent Entries, totals Totals, people People) *Book {
	b := &Book{x, recent, map[Category][]game.ID{}, totals.distinct(), totals, people}
	for _, id := range slices.Sorted(maps.Keys(recent)) {
		b.recentIDs[recent[id].Category] = append(b.recentIDs[recent[id].Category], id)
	}
	return b
}
