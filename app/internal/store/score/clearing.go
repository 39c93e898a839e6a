package score

import (
	"cmp"
	"maps"
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/merge"
)

// Clearings say what each score leaves out.
type Clearings map[Category]Clearing

// A Clearing names the games that a score leaves out. They are still stored, so it can be undone.
type Clearing struct {
	// Revision is higher for each change, so that tabs agree on the latest.
	Revision int        `json:"revision"`
	IDs      game.IDSet `json:"ids,omitempty"`
	// Unnamed is how much it leaves out of the Totals.
	Unnamed Tally `json:"unnamed,omitzero"`
}

// Hidden returns how many games PutBack would add to a score.
func (b *Book) Hidden(category Category) int {
	games := sum(b.unnamed(category)).Played - b.Tally(category).Played
	for _, count := range b.counts(category) {
		games += count.all
	}
	return games
}

// Clear returns the change that sets a score to zero.
func (b *Book) Clear(category Category) Clearings {
	ids := slices.Clone(b.recentIDs[category])
	for _, group := range b.ledger.groups[category] {
		ids = append(ids, group.IDs...)
	}
	return b.change(category, game.NewIDSet(ids...), sum(b.unnamed(category)))
}

// PutBack returns the change that undoes every Clear of a score.
func (b *Book) PutBack(category Category) Clearings { return b.change(category, nil, Tally{}) }

func (b *Book) change(category Category, ids game.IDSet, unnamed Tally) Clearings {
	if now := b.ledger.cleared[category]; !slices.Equal(now.IDs, ids) || now.Unnamed != unnamed {
		return Clearings{category: {now.Revision + 1, ids, unnamed}}
	}
	return nil
}

// Restored is for a book that joins two others. It returns the change that leaves
// out of each score only what neither of those counted, so that a restore never lowers one.
func (b *Book) Restored(ours, theirs *Book) Clearings {
	changes := Clearings{}
	for category := range ours.ledger.cleared.Merge(theirs.ledger.cleared) {
		var ids game.IDSet
		var hidden Tally
		for _, side := range [...][2]*Book{{ours, theirs}, {theirs, ours}} {
			cleared, other := side[0].ledger.cleared[category], side[1]
			ids = ids.Union(cleared.IDs.Without(func(id game.ID) bool {
				return other.Has(category, id) && !other.ledger.cleared[category].IDs.Has(id)
			}))
			hidden = hidden.greater(cleared.Unnamed)
		}
		shown := func(book *Book) Tally {
			return sum(book.unnamed(category)).minus(book.ledger.cleared[category].Unnamed)
		}
		spare := sum(b.unnamed(category)).minus(shown(ours).greater(shown(theirs)))
		maps.Copy(changes, b.change(category, ids, hidden.lesser(spare)))
	}
	return changes
}

// Merge takes the later clearing of each score.
func (c Clearings) Merge(other Clearings) Clearings {
	return merge.Maps(c, other, merge.Later(func(a, b Clearing) int {
		return cmp.Or(cmp.Compare(a.Revision, b.Revision), slices.Compare(a.IDs, b.IDs), cmp.Compare(a.Unnamed.Played, b.Unnamed.Played))
	}))
}

// Repair leaves out impossible counts, and fails if there were any.
func (c Clearings) Repair() (_ Clearings, err error) {
	for category, cleared := range c {
		if !cleared.Unnamed.possible() || cleared.Revision < 0 || cleared.Revision > maxCount {
			delete(c, category)
			err = impossibleScore(category)
		}
	}
	return c, err
}
