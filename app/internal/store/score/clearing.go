package score

import (
	"cmp"
	"maps"
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// Clearings say what each score leaves out.
type Clearings map[Category]clearing

// A clearing names the games that a score leaves out. They are still stored, so it can be undone.
type clearing struct {
	// Revision is higher for each change, so that tabs agree on the latest.
	Revision int   `json:"revision"`
	IDs      idSet `json:"ids,omitempty"`
	// Unnamed is how much it leaves out of version 1's totals.
	Unnamed Tally `json:"unnamed,omitzero"`
}

// Hidden returns how many games PutBack would add to a score.
func (s *Book) Hidden(category Category) int {
	if _, found := s.Cleared[category]; !found {
		return 0
	}
	return s.tally(category, clearing{}).Played - s.Tally(category).Played
}

// Merge takes the later of each.
func (c Clearings) Merge(other Clearings) Clearings {
	if len(other) == 0 {
		return c
	}
	merged := Clearings{}
	maps.Copy(merged, c)
	for category, theirs := range other {
		ours, found := merged[category]
		if !found || theirs.Revision > ours.Revision || theirs.Revision == ours.Revision && cmp.Or(cmp.Compare(theirs.IDs, ours.IDs), theirs.Unnamed.Played-ours.Unnamed.Played) > 0 {
			merged[category] = theirs
		}
	}
	return merged
}

// Repair leaves out impossible counts, and fails if there were any.
func (c Clearings) Repair() (_ Clearings, err error) {
	for category, cleared := range c {
		if !cleared.Unnamed.possible() || cleared.Revision < 0 || cleared.Revision > maxCount {
			delete(c, category)
			err = words.Error{Key: "damage.score", Args: words.Args{"value": words.Quote(string(category))}}
		}
	}
	return c, err
}

// Clear returns the change that sets a score to zero.
func (s *Book) Clear(category Category) Clearings {
	var ids []string
	for id := range s.finished(category) {
		ids = append(ids, string(id))
	}
	return s.change(category, newIDSet(ids), s.unnamed(category))
}

// PutBack returns the change that undoes every Clear of a score.
func (s *Book) PutBack(category Category) Clearings { return s.change(category, "", Tally{}) }

func (s *Book) change(category Category, ids idSet, unnamed Tally) Clearings {
	if now := s.Cleared[category]; now.IDs != ids || now.Unnamed != unnamed {
		return Clearings{category: {now.Revision + 1, ids, unnamed}}
	}
	return nil
}

// Restored returns the change that leaves out of each score only what neither book counted, so
// that a restore never lowers one. merge is the step that joins their games and totals.
func (s *Book) Restored(other *Book, merge func() *Book) Clearings {
	hidden, shown := map[Category][]string{}, map[Category]Tally{}
	for category := range s.Cleared.Merge(other.Cleared) {
		ours, theirs := s.Cleared[category], other.Cleared[category]
		counted := func(book *Book, c clearing) func(string) bool {
			ids := c.IDs.ids()
			return func(id string) bool {
				_, cleared := slices.BinarySearch(ids, id)
				return !cleared && book.finished(category)[game.ID(id)] != nil
			}
		}
		ids := slices.DeleteFunc(append(ours.IDs.ids(), theirs.IDs.ids()...), counted(s, ours))
		hidden[category] = slices.DeleteFunc(ids, counted(other, theirs))
		shown[category] = s.unnamed(category).minus(ours.Unnamed).greater(other.unnamed(category).minus(theirs.Unnamed))
	}
	merged, changes := merge(), Clearings{}
	for category, ids := range hidden {
		maps.Copy(changes, merged.change(category, newIDSet(ids), merged.unnamed(category).minus(shown[category])))
	}
	return changes
}
