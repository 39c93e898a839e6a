package save

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

var totalsFormat = format[totals]{version: 2, damage: "trouble.damaged.scores", merge: totals.merge}

// totals holds the results of games that are no longer kept whole.
type totals struct {
	// Folded keeps each game's ID, so that no merge can count it twice.
	Folded []factGroup `json:"folded,omitempty"`
	// Version1 has what version 1 counted. It names no games, so the greater count is kept.
	Version1 map[Category]Tally `json:"version1,omitempty"`
}

// A factGroup is the games of which one fact is true.
type factGroup struct {
	fact
	IDs idSet `json:"ids"`
}

// An idSet is IDs in order, with a space between. One string is far quicker to read than a list.
type idSet string

func newIDSet(ids []string) idSet {
	sortBy(ids, cmp.Compare)
	return idSet(strings.Join(slices.Compact(ids), " "))
}

func (s idSet) ids() []string { return strings.Fields(string(s)) }

func (t totals) facts(category Category) factsByID {
	facts := factsByID{}
	for _, group := range t.Folded {
		if group.Category != category {
			continue
		}
		only := []fact{group.fact} // Shared, as nearly every game has just one.
		for _, id := range group.IDs.ids() {
			if earlier := facts[ID(id)]; earlier != nil {
				facts[ID(id)] = append(earlier, group.fact)
			} else {
				facts[ID(id)] = only
			}
		}
	}
	return facts
}

func foldedTotals(facts factsByID) (t totals) {
	groups := map[fact][]string{}
	for id, list := range facts {
		for _, f := range list {
			groups[f] = append(groups[f], string(id))
		}
	}
	for f, ids := range groups {
		t.Folded = append(t.Folded, factGroup{f, newIDSet(ids)})
	}
	return t
}

func (t totals) merge(other totals) totals {
	merged := totals{slices.Clone(t.Folded), map[Category]Tally{}}
	incoming := slices.Clone(other.Folded)
	sortBy(incoming, func(a, b factGroup) int { return bytes.Compare(encode(a.fact), encode(b.fact)) })
	for _, group := range incoming {
		if i := slices.IndexFunc(merged.Folded, func(g factGroup) bool { return g.fact == group.fact }); i < 0 {
			merged.Folded = append(merged.Folded, group)
		} else if merged.Folded[i].IDs != group.IDs {
			merged.Folded[i].IDs = newIDSet(append(merged.Folded[i].IDs.ids(), group.IDs.ids()...))
		}
	}
	maps.Copy(merged.Version1, t.Version1)
	for category, tally := range other.Version1 {
		merged.Version1[category] = merged.Version1[category].greater(tally)
	}
	return merged
}

func (t totals) repair() (_ totals, err error) {
	for category, tally := range t.Version1 {
		if !tally.possible() {
			delete(t.Version1, category)
			err = words.Error{Key: "damage.score", Args: words.Args{"value": quote(string(category))}}
		}
	}
	return t, err
}
