package score

import (
	"maps"
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/merge"
)

// Totals are counts that name no games, as version 1 kept them: one Total for each device that they came from.
type Totals map[game.ID]Total

// A Total is one device's counts.
type Total struct {
	Tallies map[Category]Tally `json:"tallies"`
	Players [2]game.ID         `json:"players,omitzero"`
	// SameAs is set where the player has said that this and another Total count the same games.
	SameAs game.ID `json:"sameAs,omitempty"`
}

// Merge returns the totals of both. Of two counts from one device, the greater is the later.
func (t Totals) Merge(other Totals) Totals { return merge.Maps(t, other, Total.greater) }

func (t Total) greater(other Total) Total {
	t.Tallies = merge.Maps(t.Tallies, other.Tallies, Tally.greater)
	return t
}

// AsCopiesOf returns those of the totals that ours lacks, marked as counting the same games as ours.
func (t Totals) AsCopiesOf(ours Totals) Totals {
	copies := maps.Clone(t)
	for id, total := range t {
		if _, known := ours[id]; !known && len(ours) > 0 {
			total.SameAs = slices.Min(slices.Collect(maps.Keys(ours.distinct())))
			copies[id] = total
		}
	}
	return copies
}

// distinct returns one Total for each history.
func (t Totals) distinct() Totals {
	distinct := Totals{}
	for _, id := range slices.Sorted(maps.Keys(t)) {
		first := id
		for range t { // No chain is longer, though an edited file may hold a ring.
			if _, found := t[t[first].SameAs]; found {
				first = t[first].SameAs
			}
		}
		distinct = distinct.Merge(Totals{first: t[first].greater(t[id])})
	}
	return distinct
}

// Repair leaves out impossible counts, and fails if there were any.
func (t Totals) Repair() (_ Totals, err error) {
	for _, total := range t {
		for category, tally := range total.Tallies {
			if !tally.possible() {
				delete(total.Tallies, category)
				err = impossibleScore(category)
			}
		}
	}
	return t, err
}
