package save

import (
	"maps"
	"slices"
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

// Changes is what restoring a backup adds.
type Changes struct {
	// Games counts those that are new here, or have got further.
	Games int
	// PlayedBefore and PlayedAfter count the games in all scores.
	PlayedBefore, PlayedAfter int
	// Names are those that are new here.
	Names    []string
	Settings bool
	// Other is set if the backup has anything else, such as a better result or a later release's data.
	Other bool
}

// None reports whether the backup holds only what is here already.
func (c Changes) None() bool {
	return c.Games == 0 && c.PlayedBefore == c.PlayedAfter && c.Names == nil && !c.Settings && !c.Other
}

// Preview returns what Restore would add.
func (s *Store) Preview(b Backup) Changes { return open(s.snapshot(), "").merge(b.store) }

// Restore merges a backup into the store. After an error, nothing has changed.
func (s *Store) Restore(b Backup) error {
	if !s.save() {
		return words.Error{Key: "error.restore.noRoom"}
	}
	before := s.snapshot()
	after := maps.Clone(before)
	trial := open(after, "")
	trial.merge(b.store)
	if slices.ContainsFunc(trial.unsaved, func(v anyValue) bool { return v.state().newer }) {
		return words.Error{Key: "error.restore.newer"}
	}
	trial.save()
	if !s.save() || !s.replace(before, after) { // The snapshot may have found damage to copy first.
		return words.Error{Key: "error.restore.noRoom"}
	}
	s.Sync("")
	return nil
}

// replace writes every key that differs, or else none.
func (s *Store) replace(before, after Memory) bool {
	type undo struct {
		key, text string
		found     bool
	}
	var undos []undo
	for _, name := range sortedKeys(after) {
		if after[name] == before[name] {
			continue
		}
		key := s.prefix + name
		text, found, err := s.storage.Get(key)
		if err != nil || s.storage.Set(key, after[name]) != nil {
			for _, u := range slices.Backward(undos) {
				if u.found {
					_ = s.storage.Set(u.key, u.text) // There was room for it a moment ago.
				} else {
					s.storage.Remove(u.key)
				}
			}
			return false
		}
		undos = append(undos, undo{key, text, found})
	}
	for name := range before {
		if _, kept := after[name]; !kept {
			s.storage.Remove(s.prefix + name)
		}
	}
	return true
}

// merge adds other to a store in Memory, for its next save.
func (s *Store) merge(other *Store) Changes {
	changes := Changes{PlayedBefore: s.played()}
	totalsBefore := s.totals.Get()
	s.friends.add(other.friends.Get())
	var news []*Value[history]
	s.mergeClearings(other, func() {
		s.totals.add(other.totals.Get())
		news = append(s.Matches.merge(other.Matches), s.Hunts.merge(other.Hunts)...)
		s.facts = nil
	})
	changes.PlayedAfter = s.played()
	s.puzzles.add(other.puzzles.Get())
	changes.Other = !equal(totalsBefore, s.totals.data) || s.puzzles.unsaved

	players := s.Players.Get().fill(other.Players.Get())
	for seat, person := range players {
		if person != s.Players.data[seat] && person.Shown() != "" {
			changes.Names = append(changes.Names, person.Shown())
		}
	}
	s.Players.set(players)
	s.Players.adopt(other.Players)
	s.Settings.set(s.Settings.Get().fill(other.Settings.Get()))
	s.Settings.adopt(other.Settings)
	changes.Settings = s.Settings.unsaved

	changes.Other = s.copyUnknownKeys(other) || changes.Other || s.Players.unsaved
	s.Matches.fold(0)
	s.Hunts.fold(0)
	changes.Games = len(slices.DeleteFunc(news, func(v *Value[history]) bool { return v.removed }))
	return changes
}

// merge returns the games that it added to.
func (g *SavedGames) merge(other *SavedGames) (news []*Value[history]) {
	for _, id := range other.storedIDs() {
		ours, theirs := g.value(id), other.value(id)
		if len(theirs.Get().Lines) == 0 {
			continue
		}
		before := ours.Get()
		ours.add(theirs.data)
		ours.adopt(theirs)
		isNews := func(line Line) bool {
			game := Game{Setup: ours.data.Setup, Line: line}
			return game.Begun() && !slices.ContainsFunc(before.Lines, func(l Line) bool { return game.Same(Game{Setup: game.Setup, Line: l}) })
		}
		if slices.ContainsFunc(ours.data.Lines, isNews) {
			news = append(news, ours)
		}
	}
	return news
}

// copyUnknownKeys takes reviews, and the keys that only a later release can read, where this store has none of that name.
// It reports whether it took one of the second kind: a review is no news, as the coach can make it again.
func (s *Store) copyUnknownKeys(other *Store) (copied bool) {
	merged := map[string]bool{}
	for _, value := range append(s.values(), s.unsaved...) {
		merged[value.state().name] = true
	}
	for _, name := range other.storage.Keys("") {
		text, _, _ := other.storage.Get(name)
		if _, found, _ := s.storage.Get(name); !found && !merged[name] {
			copied = s.storage.Set(name, text) == nil && !strings.HasPrefix(name, reviewFolder) || copied
		}
	}
	return copied
}
