package store

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/game"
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
	// Ambiguous is set if both sides have counts that name no games, and only the player can tell whether they are the same ones.
	Ambiguous bool
}

// None reports whether the backup holds only what is here already.
func (c News) None() bool {
	return c.Games == 0 && c.PlayedBefore == c.PlayedAfter && c.Names == nil && !c.Settings && !c.Other
}

// Merge adds other to the store, for its next save. sameHistory answers News.Ambiguous.
func (s *Store) Merge(other *Store, sameHistory bool) News {
	ours, theirs := s.Scores(), other.Scores()
	added := News{PlayedBefore: ours.Played(), Ambiguous: ours.MayOverlap(theirs), Names: s.mergePeople(other)}

	totals := other.Totals.Get()
	if added.Ambiguous && sameHistory {
		totals = totals.AsCopiesOf(s.Totals.Get())
	}
	s.Totals.Add(totals)
	s.Ledger.Add(other.Ledger.Get())
	added.Games = s.Matches.merge(other.Matches) + s.Hunts.merge(other.Hunts)
	s.Cleared.Add(s.Scores().Restored(ours, theirs))
	added.PlayedAfter = s.Scores().Played()

	s.friends.Add(other.friends.Get())
	s.Puzzles.Add(other.Puzzles.Get())
	s.BestTimes.Add(other.BestTimes.Get())
	s.Settings.Set(s.Settings.Get().fill(other.Settings.Get()))
	s.Settings.Adopt(other.Settings.Entry)
	added.Settings = s.Settings.Unsaved()
	added.Other = s.copyUnknownKeys(other) || s.Players.Unsaved() || s.friends.Unsaved() || s.Puzzles.Unsaved() || s.Totals.Unsaved() || s.BestTimes.Unsaved()
	s.Tidy()
	return added
}

// merge returns how many games it added, or added to.
func (g *SavedGames) merge(other *SavedGames) int {
	news, recent := map[game.ID]bool{}, g.recent.All()
	for month, theirs := range other.packs.All() {
		if bytes.Equal(theirs.Get(), g.packs.Value(month).Get()) {
			continue
		}
		for id := range other.open(month) {
			switch {
			case recent[string(id)] != nil && recent[string(id)].Get().Branches != nil: // A recent game has to hold all that its packs do.
				news[id] = g.Add(id, other.packed(id)) || news[id]
			case g.index.Get().months(id) == nil:
				news[id] = true
			case !bytes.Equal(g.open(month)[id], other.open(month)[id]):
				news[id] = !sameGames(id, g.packed(id), g.packed(id).Merge(other.packed(id)))
			}
		}
		g.packs.Value(month).Add(theirs.Get())
	}
	g.index.Add(other.index.Get())
	for id, theirs := range other.recent.All() {
		if h := theirs.Get(); h.Branches != nil {
			news[game.ID(id)] = g.Add(game.ID(id), h) || news[game.ID(id)]
			g.recent.Value(id).Adopt(theirs.Entry)
		}
	}
	g.order.Add(g.NextOrder() - 1) // For a tab that has yet to hear of these games.
	maps.DeleteFunc(news, func(_ game.ID, isNew bool) bool { return !isNew })
	return len(news)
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
		if _, found := s.Read(name); !found && !merged[name] && !other.readsAsGame(name) {
			copied = s.Write(name, text) == nil && !strings.HasPrefix(name, reviewFolder) || copied
		}
	}
	return copied
}

// readsAsGame reports whether a name is that of a game that this release can merge. It may then have gone into a pack.
func (s *Store) readsAsGame(name string) bool {
	_, id, _ := strings.Cut(name, "/")
	return slices.ContainsFunc(s.bothGames(), func(g *SavedGames) bool { return g.recent.Holds(name) && !g.recent.Value(id).Newer() })
}
