package store

import (
	"cmp"
	"maps"
	"slices"
	"sort"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

const (
	// RunLength is the longest run of wins that Run can tell.
	RunLength = 3
	// monthsSearched is how many packs Search opens.
	monthsSearched = 3
)

// Latest returns the recent game that was last on show, of those that are wanted.
func (g *SavedGames) Latest(wanted func(game.Game) bool) (game.Game, bool) {
	return latest(g.current(), wanted)
}

// Recent returns the recent games that are wanted, the last played first. It opens no pack.
func (g *SavedGames) Recent(wanted func(game.Game) bool) []game.Game {
	games := slices.DeleteFunc(g.current(), func(g game.Game) bool { return !wanted(g) })
	sortDescending(games, game.CompareRevisions)
	return games
}

func latest(games []game.Game, wanted func(game.Game) bool) (game.Game, bool) {
	if games = slices.DeleteFunc(games, func(g game.Game) bool { return !wanted(g) }); len(games) > 0 {
		return slices.MaxFunc(games, game.CompareOpened), true
	}
	return game.Game{}, false
}

// Search is Latest, but looks at every listed branch, and in the last few months' packs too.
func (g *SavedGames) Search(wanted func(game.Game) bool) (game.Game, bool) {
	months := slices.Sorted(maps.Keys(g.index.Get()))
	return latest(g.listed(months[max(len(months)-monthsSearched, 0):]), wanted)
}

// listed returns the games worth going back to, of those that are recent or in some months' packs.
func (g *SavedGames) listed(months []string) (games []game.Game) {
	histories := maps.Collect(g.histories())
	for _, month := range months {
		pack := g.open(month)
		for id := range pack {
			if packed := pack.history(id); packed.Branches != nil {
				histories[id] = histories[id].Merge(packed)
			}
		}
	}
	for id, h := range histories {
		if g.playable(h) {
			games = append(games, h.Listed(id)...)
		}
	}
	return games
}

// byRevision returns the recent games, the last played first, whatever the clock said.
func (g *SavedGames) byRevision() []game.Game {
	games := g.listed(nil)
	sortDescending(games, game.CompareRevisions)
	return games
}

// List returns the last n finished games that were played, or the last n unfinished ones, and whether there are more.
// It opens only the packs that it needs. A game that was played on in two ways is there twice.
func (g *SavedGames) List(n int, finished bool, now time.Time) (games []game.Game, more bool) {
	index := g.index.Get()
	months := slices.DeleteFunc(slices.Sorted(maps.Keys(index)), func(month string) bool { return index[month].latest(finished) == 0 })
	slices.Reverse(months)
	for read := 0; ; read = min(max(2*read, 1), len(months)) {
		games = slices.DeleteFunc(redate(g.listed(months[:read]), now), func(g game.Game) bool { return g.Over() != finished })
		SortLatestFirst(games)
		if read == len(months) || len(games) >= n && games[n-1].PlayedAt > index[months[read]].latest(finished) {
			return games[:min(n, len(games))], len(games) > n || read < len(months)
		}
	}
}

// List is SavedGames.List for both games together.
func (s *Store) List(n int, finished bool, now time.Time) (games []game.Game, more bool) {
	matches, moreMatches := s.Matches.List(n, finished, now)
	hunts, moreHunts := s.Hunts.List(n, finished, now)
	games = slices.Concat(matches, hunts)
	SortLatestFirst(games)
	return games[:min(n, len(games))], moreMatches || moreHunts || len(games) > n
}

// SortLatestFirst puts games in the order of their dates.
func SortLatestFirst(games []game.Game) {
	sortDescending(games, func(a, b game.Game) int {
		return cmp.Or(cmp.Compare(a.PlayedAt, b.PlayedAt), game.CompareRevisions(a, b))
	})
}

func sortDescending(games []game.Game, compare func(a, b game.Game) int) {
	sort.Slice(games, func(i, j int) bool { return compare(games[i], games[j]) > 0 })
}

// redate gives a game that a wrong clock has put in the future the time of the next one that was played.
func redate(games []game.Game, now time.Time) []game.Game {
	sortDescending(games, game.CompareRevisions)
	next := now.Unix()
	for i := range games {
		if games[i].PlayedAt > now.Unix() {
			games[i].PlayedAt = next
		}
		next = games[i].PlayedAt
	}
	return games
}

// Run returns how many of the last games with the rules and the player of won were wins, up to RunLength.
// It is 0 unless won is the very last.
func (g *SavedGames) Run(won game.Game) (wins int) {
	for _, played := range g.byRevision() {
		switch {
		case !played.Counts() || score.CategoryOf(played) != score.CategoryOf(won):
		case played.Result != game.FirstWon || wins == RunLength || wins == 0 && !played.Same(won),
			g.store.PlayerName(played.Players[game.First]) != g.store.PlayerName(won.Players[game.First]):
			return wins
		default:
			wins++
		}
	}
	return wins
}

// Series returns the last round that is stored of a series of rematches.
func (g *SavedGames) Series(series game.ID) (game.Game, bool) {
	var ids []game.ID
	for id := range g.histories() {
		ids = append(ids, id)
	}
	for _, contents := range g.index.Get() {
		ids = append(ids, contents.IDs...)
	}
	last := 0
	for _, id := range ids {
		if first, round := id.Round(); first == series {
			last = max(last, round)
		}
	}
	return g.Find(series.Plus(last))
}

// isAttempt reports whether a game is a player's own first try at its map, and not a friend's that came finished.
func isAttempt(g game.Game) bool { return g.FirstAttempt() && g.Begun() && g.Scoring != game.Unscored }

// Attempt returns the player's first attempt at a map, if they have begun one. If it has been freed, it is played but not found.
func (g *SavedGames) Attempt(mode treasure.Mode, seed uint32) (attempt game.Game, found, played bool) {
	id := game.MapID(mode, seed)
	if attempt, _ = g.Find(id); isAttempt(attempt) {
		return attempt, true, true
	}
	months := g.index.Get().months(id)
	attempts := slices.DeleteFunc(g.listed(months), func(g game.Game) bool { return g.Mode != mode || g.Seed != seed || !isAttempt(g) })
	if len(attempts) == 0 {
		return game.Game{}, false, months != nil || g.store.ledgerIndex().Has(score.Category(mode), id)
	}
	// Earlier releases gave each try an ID of its own.
	if finished := slices.DeleteFunc(slices.Clone(attempts), func(g game.Game) bool { return !g.Over() }); len(finished) > 0 {
		return slices.MinFunc(finished, game.CompareRevisions), true, true
	}
	return slices.MaxFunc(attempts, game.CompareRevisions), true, true
}
