package save

import (
	"bytes"
	"maps"
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

var clearingsFormat = format[clearings]{version: 2, damage: "trouble.damaged.scores", merge: clearings.merge}

type clearings map[Category]clearing

// A clearing names the games that a score leaves out. They are still stored, so it can be undone.
type clearing struct {
	// Revision is higher for each change, so that tabs agree on the latest.
	Revision int   `json:"revision"`
	IDs      idSet `json:"ids,omitempty"`
	// Unnamed is how much it leaves out of version 1's totals.
	Unnamed Tally `json:"unnamed,omitzero"`
}

// Clear sets a score to zero.
func (s *Store) Clear(category Category) {
	var ids []string
	for id := range s.finished(category) {
		ids = append(ids, string(id))
	}
	s.setClearing(category, newIDSet(ids), s.unnamed(category))
	s.save()
}

// Cleared returns how many games PutBack would add to a score.
func (s *Store) Cleared(category Category) int {
	if _, found := s.cleared.Get()[category]; !found {
		return 0
	}
	return s.tally(category, clearing{}).Played - s.Tally(category).Played
}

// PutBack undoes every Clear of a score.
func (s *Store) PutBack(category Category) {
	s.setClearing(category, "", Tally{})
	s.save()
}

func (s *Store) setClearing(category Category, ids idSet, unnamed Tally) {
	s.cleared.reload()
	if now := s.cleared.data[category]; now.IDs != ids || now.Unnamed != unnamed {
		s.cleared.add(clearings{category: {now.Revision + 1, ids, unnamed}})
	}
}

// mergeClearings leaves out of a score only what neither store counted, so that
// a restore never lowers one. merge is the step that joins their games and totals.
func (s *Store) mergeClearings(other *Store, merge func()) {
	hidden, shown := map[Category][]string{}, map[Category]Tally{}
	for _, category := range sortedKeys(s.cleared.Get().merge(other.cleared.Get())) {
		ours, theirs := s.cleared.data[category], other.cleared.data[category]
		counted := func(store *Store, c clearing) func(string) bool {
			ids := c.IDs.ids()
			return func(id string) bool {
				_, cleared := slices.BinarySearch(ids, id)
				return !cleared && store.finished(category)[ID(id)] != nil
			}
		}
		ids := slices.DeleteFunc(append(ours.IDs.ids(), theirs.IDs.ids()...), counted(s, ours))
		hidden[category] = slices.DeleteFunc(ids, counted(other, theirs))
		shown[category] = s.unnamed(category).minus(ours.Unnamed).greater(other.unnamed(category).minus(theirs.Unnamed))
	}
	merge()
	for _, category := range sortedKeys(hidden) {
		s.setClearing(category, newIDSet(hidden[category]), s.unnamed(category).minus(shown[category]))
	}
}

func (c clearings) merge(other clearings) clearings {
	merged := clearings{}
	maps.Copy(merged, c)
	for category, theirs := range other {
		ours, found := merged[category]
		if !found || theirs.Revision > ours.Revision || theirs.Revision == ours.Revision && bytes.Compare(encode(theirs), encode(ours)) > 0 {
			merged[category] = theirs
		}
	}
	return merged
}

func (c clearings) repair() (_ clearings, err error) {
	for category, cleared := range c {
		if !cleared.Unnamed.possible() || cleared.Revision < 0 || cleared.Revision > maxCount {
			delete(c, category)
			err = words.Error{Key: "damage.score", Args: words.Args{"value": quote(string(category))}}
		}
	}
	return c, err
}
