package store

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
)

// News is what restoring a backup adds.
type News struct {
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
func (c News) None() bool {
	return c.Games == 0 && c.PlayedBefore == c.PlayedAfter && c.Names == nil && !c.Settings && !c.Other
}

// Merge adds other to the store, for its next save.
func (s *Store) Merge(other *Store) News {
	added := News{PlayedBefore: s.Played()}
	totalsBefore := s.Totals.Get()
	s.friends.Add(other.friends.Get())
	var news []*kv.Value[game.History]
	s.cleared.Add(s.Scores().Restored(other.Scores(), func() *score.Book {
		s.Totals.Add(other.Totals.Get())
		news = append(s.Matches.merge(other.Matches), s.Hunts.merge(other.Hunts)...)
		return s.Scores()
	}))
	added.PlayedAfter = s.Played()
	s.puzzles.Add(other.puzzles.Get())
	added.Other = !reflect.DeepEqual(totalsBefore, s.Totals.Get()) || s.puzzles.Unsaved()

	players := s.Players.Get().Fill(other.Players.Get())
	for seat, person := range players {
		if person != s.Players.Get()[seat] && person.Shown() != "" {
			added.Names = append(added.Names, person.Shown())
		}
	}
	s.Players.Set(players)
	s.Players.Adopt(other.Players)
	s.Settings.Set(s.Settings.Get().fill(other.Settings.Get()))
	s.Settings.Adopt(other.Settings)
	added.Settings = s.Settings.Unsaved()

	added.Other = s.copyUnknownKeys(other) || added.Other || s.Players.Unsaved()
	s.Matches.Fold(0)
	s.Hunts.Fold(0)
	added.Games = len(slices.DeleteFunc(news, func(v *kv.Value[game.History]) bool { return v.Get().Branches == nil }))
	return added
}

// merge returns the games that it added to.
func (g *SavedGames) merge(other *SavedGames) (news []*kv.Value[game.History]) {
	for _, id := range other.storedIDs() {
		ours, theirs := g.value(id), other.value(id)
		if len(theirs.Get().Branches) == 0 {
			continue
		}
		before := ours.Get()
		ours.Add(theirs.Get())
		ours.Adopt(theirs)
		isNews := func(branch game.Branch) bool {
			g := game.Game{Setup: ours.Get().Setup, Branch: branch}
			return g.Begun() && !slices.ContainsFunc(before.Branches, func(l game.Branch) bool { return g.Same(game.Game{Setup: g.Setup, Branch: l}) })
		}
		if slices.ContainsFunc(ours.Get().Branches, isNews) {
			news = append(news, ours)
		}
	}
	return news
}

// copyUnknownKeys takes reviews, and the keys that only a later release can read, where this store has none of that name.
// It reports whether it took one of the second kind: a review is no news, as the coach can make it again.
func (s *Store) copyUnknownKeys(other *Store) (copied bool) {
	merged := map[string]bool{}
	for _, value := range append(s.values(), s.Unsaved()...) {
		merged[value.Name()] = true
	}
	for _, name := range other.Names("") {
		text, _ := other.Read(name)
		if _, found := s.Read(name); !found && !merged[name] {
			copied = s.Write(name, text) == nil && !strings.HasPrefix(name, reviewFolder) || copied
		}
	}
	return copied
}

// Snapshot returns the sound content of every value by its name, with what is not yet saved. It leaves out what concerns only this browser.
func (s *Store) Snapshot() kv.Memory {
	texts := kv.Memory{}
	for _, name := range s.Names("") {
		if text, found := s.Read(name); found && json.Valid([]byte(text)) && utf8.ValidString(text) {
			texts[name] = text
		}
	}
	values := s.values()
	for _, games := range []*SavedGames{s.Matches, s.Hunts} {
		games.list()
		for _, value := range games.values {
			values = append(values, value)
		}
	}
	for _, value := range values {
		value.Reload()
		texts[value.Name()] = value.Text()
	}
	maps.DeleteFunc(texts, func(name, text string) bool {
		return text == "" || s.migration.Reads(name) || strings.Contains(name, ":")
	})
	return texts
}
