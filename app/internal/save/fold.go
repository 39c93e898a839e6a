package save

import (
	"cmp"
	"slices"
)

const (
	// keptWhole is how many finished games are kept of each of the two games, and how many unfinished.
	keptWhole = 200
	// keptLoaded is how many finished daily maps are read at the start. Older ones wait in their keys.
	keptLoaded = 31
	// foldBatch lets some games gather first, since folding rewrites the totals.
	foldBatch = 20
)

// fold moves the results of the oldest games into the totals, once there are more than slack
// too many, and reports whether it did. It also removes empty boards that others have replaced.
func (g *SavedGames) fold(slack int) bool {
	var games, finished, unfinished, days []Game
	for id, h := range g.histories() {
		games = append(games, Game{id, h.Setup, h.current()})
	}
	SortLatestFirst(games)
	seen := map[Setup]bool{}
	for _, game := range games {
		h, kind := g.values[game.ID].data, Setup{Variant: game.Variant, Vs: game.Vs, Mode: game.Mode, Practice: game.Practice}
		switch {
		case !game.Begun() && len(h.Lines) == 1 && seen[kind]:
			g.values[game.ID].remove()
		case game.FirstAttempt() && game.Over():
			days = append(days, game)
		case game.FirstAttempt() || !seen[kind]: // A change of variant or opponent returns to it.
		case h.finished():
			finished = append(finished, game)
		default:
			unfinished = append(unfinished, game)
		}
		seen[kind] = true
	}
	sortBy(days, func(a, b Game) int { return cmp.Or(cmp.Compare(b.Seed, a.Seed), cmp.Compare(a.ID, b.ID)) })
	old := slices.Concat(excess(finished, keptWhole, slack), excess(unfinished, keptWhole, slack), g.daysToFold(days, slack))
	g.store.totals.reload()
	if len(old) == 0 || g.store.totals.newer {
		return false
	}
	facts := factsByID{}
	for _, game := range old {
		g.values[game.ID].data.addFacts(game.ID, facts)
	}
	g.store.totals.add(foldedTotals(facts))
	for _, game := range old {
		if value := g.values[game.ID]; !game.FirstAttempt() {
			g.remove(game.ID)
		} else if !value.unsaved {
			delete(g.values, game.ID)
		}
	}
	return true
}

// daysToFold includes any day that was folded before, as it would not be read again and its result may have improved.
func (g *SavedGames) daysToFold(days []Game, slack int) []Game {
	if len(days) == 0 {
		return nil
	}
	folded := g.store.foldedDays()
	old := len(days) - len(excess(days, keptLoaded, slack))
	var chosen []Game
	for i, day := range days {
		if i >= old || folded.has(day.ID) {
			chosen = append(chosen, day)
		}
	}
	return chosen
}

func excess(games []Game, kept, slack int) []Game {
	if len(games) <= kept+slack {
		return nil
	}
	return games[kept:]
}
