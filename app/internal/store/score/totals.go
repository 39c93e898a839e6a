package score

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// Totals holds the results of games that are no longer kept whole.
type Totals struct {
	// Folded keeps each game's ID, so that no merge can count it twice.
	Folded []factGroup `json:"folded,omitempty"`
	// Version1 has what version 1 counted. It names no games, so the greater count is kept.
	Version1 map[Category]Tally `json:"version1,omitempty"`
}

// A factGroup is the games of which one Entry is true.
type factGroup struct {
	Entry
	IDs idSet `json:"ids"`
}

// An idSet is IDs in order, with a space between. One string is far quicker to read than a list.
type idSet string

func newIDSet(ids []string) idSet {
	slices.Sort(ids)
	return idSet(strings.Join(slices.Compact(ids), " "))
}

func (s idSet) ids() []string { return strings.Fields(string(s)) }

func (t Totals) facts(category Category) Entries {
	facts := Entries{}
	for _, group := range t.Folded {
		if group.Category != category {
			continue
		}
		only := []Entry{group.Entry} // Shared, as nearly every game has just one.
		for _, id := range group.IDs.ids() {
			if earlier := facts[game.ID(id)]; earlier != nil {
				facts[game.ID(id)] = append(earlier, group.Entry)
			} else {
				facts[game.ID(id)] = only
			}
		}
	}
	return facts
}

// Fold returns the totals that hold some entries.
func Fold(facts Entries) (t Totals) {
	groups := map[Entry][]string{}
	for id, list := range facts {
		for _, f := range list {
			groups[f] = append(groups[f], string(id))
		}
	}
	for f, ids := range groups {
		t.Folded = append(t.Folded, factGroup{f, newIDSet(ids)})
	}
	slices.SortFunc(t.Folded, func(a, b factGroup) int { return cmp.Compare(a.IDs, b.IDs) })
	return t
}

// Merge returns all that either has.
func (t Totals) Merge(other Totals) Totals {
	merged := Totals{slices.Clone(t.Folded), maps.Clone(t.Version1)}
	for _, group := range other.Folded {
		if i := slices.IndexFunc(merged.Folded, func(g factGroup) bool { return g.Entry == group.Entry }); i < 0 {
			merged.Folded = append(merged.Folded, group)
		} else if merged.Folded[i].IDs != group.IDs {
			merged.Folded[i].IDs = newIDSet(append(merged.Folded[i].IDs.ids(), group.IDs.ids()...))
		}
	}
	if merged.Version1 == nil && len(other.Version1) > 0 {
		merged.Version1 = map[Category]Tally{}
	}
	for category, tally := range other.Version1 {
		merged.Version1[category] = merged.Version1[category].greater(tally)
	}
	return merged
}

// Repair leaves out impossible counts, and fails if there were any.
func (t Totals) Repair() (_ Totals, err error) {
	for category, tally := range t.Version1 {
		if !tally.possible() {
			delete(t.Version1, category)
			err = words.Error{Key: "damage.score", Args: words.Args{"value": words.Quote(string(category))}}
		}
	}
	return t, err
}
