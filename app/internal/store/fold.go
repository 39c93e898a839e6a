package store

import (
	"cmp"
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
)

const (
	// keptWhole is how many finished games are kept of each of the two games, and how many unfinished.
	keptWhole = 200
	// KeptLoaded is how many finished daily maps are read at the start. Older ones wait in their keys.
	KeptLoaded = 31
	// foldBatch lets some games gather first, since folding rewrites the totals.
	foldBatch = 20
)

// Fold moves the results of the oldest games into the totals, once there are more than slack
// too many, and reports whether it did. It also removes empty boards that others have replaced.
func (g *SavedGames) Fold(slack int) bool {
	var games, finished, unfinished, days []game.Game
	for id, h := range g.histories() {
		games = append(games, h.Game(id))
	}
	game.SortLatestFirst(games)
	seen := map[game.Setup]bool{}
	for _, saved := range games {
		h, kind := g.values[saved.ID].Get(), game.Setup{Variant: saved.Variant, Vs: saved.Vs, Mode: saved.Mode, Practice: saved.Practice}
		switch {
		case !saved.Begun() && len(h.Branches) == 1 && seen[kind]:
			g.values[saved.ID].Remove()
		case saved.FirstAttempt() && saved.Over():
			days = append(days, saved)
		case saved.FirstAttempt() || !seen[kind]: // A change of variant or opponent returns to it.
		case h.Finished():
			finished = append(finished, saved)
		default:
			unfinished = append(unfinished, saved)
		}
		seen[kind] = true
	}
	slices.SortFunc(days, func(a, b game.Game) int { return cmp.Or(cmp.Compare(b.Seed, a.Seed), cmp.Compare(a.ID, b.ID)) })
	old := slices.Concat(excess(finished, keptWhole, slack), excess(unfinished, keptWhole, slack), g.daysToFold(days, slack))
	g.store.Totals.Reload()
	if len(old) == 0 || g.store.Totals.Newer() {
		return false
	}
	facts := score.Entries{}
	for _, saved := range old {
		facts.Add(saved.ID, g.values[saved.ID].Get())
	}
	g.store.Totals.Add(score.Fold(facts))
	for _, saved := range old {
		if value := g.values[saved.ID]; !saved.FirstAttempt() {
			g.remove(saved.ID)
		} else if !value.Unsaved() {
			delete(g.values, saved.ID)
		}
	}
	return true
}

// daysToFold includes any day that was folded before, as it would not be read again and its result may have improved.
func (g *SavedGames) daysToFold(days []game.Game, slack int) []game.Game {
	if len(days) == 0 {
		return nil
	}
	folded := g.store.foldedDays()
	old := len(days) - len(excess(days, KeptLoaded, slack))
	var chosen []game.Game
	for i, day := range days {
		if i >= old || folded.Has(day.ID) {
			chosen = append(chosen, day)
		}
	}
	return chosen
}

func excess(games []game.Game, kept, slack int) []game.Game {
	if len(games) <= kept+slack {
		return nil
	}
	return games[kept:]
}
