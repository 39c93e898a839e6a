package store

import (
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
)

var gameFormat = kv.Format[game.History]{Version: 2, Damage: "trouble.damaged.games", Merge: game.History.Merge, Repair: game.History.Repair}

// SavedGames are the games of Tic-tac-toe, or those of Treasure Hunt.
type SavedGames struct {
	store *Store
	kind  game.Kind
	// values has every game, once listed, but for folded daily maps that nobody has asked for.
	values map[game.ID]*kv.Value[game.History]
	listed bool
}

// folder begins the name of each game's key.
func (g *SavedGames) folder() string { return string(g.kind) + "/" }

func (g *SavedGames) value(id game.ID) *kv.Value[game.History] {
	if g.values[id] == nil {
		if g.values == nil {
			g.values = map[game.ID]*kv.Value[game.History]{}
		}
		g.values[id] = kv.NewValue(g.store.DB, g.folder()+string(id), &gameFormat)
	}
	return g.values[id]
}

// storedIDs lists every game in the storage, folded daily maps included.
func (g *SavedGames) storedIDs() (ids []game.ID) {
	for _, name := range g.store.Names(g.folder()) {
		if id := name[len(g.folder()):]; id != "" && !strings.ContainsAny(id, ": ") {
			ids = append(ids, game.ID(id))
		}
	}
	return ids
}

func (g *SavedGames) list() {
	g.listed = true
	var folded score.Months
	if g == g.store.Hunts {
		folded = g.store.foldedDays()
	}
	for _, id := range g.storedIDs() {
		if !folded.Has(id) {
			g.value(id)
		}
	}
}

// sync rereads the game whose key has this name, or all of them if it is "".
func (g *SavedGames) sync(name string) {
	if id, found := strings.CutPrefix(name, g.folder()); found && !kv.IsQuarantined(id) {
		g.value(game.ID(id)).Reload()
	}
	if name == "" {
		g.listed, g.store.book = false, nil
		for _, value := range g.values {
			value.Reload()
		}
	}
}

// histories yields the games that this release can play.
func (g *SavedGames) histories() iter.Seq2[game.ID, game.History] {
	if !g.listed {
		g.list()
	}
	return func(yield func(game.ID, game.History) bool) {
		for id, value := range g.values {
			if h := value.Get(); g.playable(h) && !yield(id, h) {
				return
			}
		}
	}
}

func (g *SavedGames) playable(h game.History) bool {
	return len(h.Branches) > 0 && h.Kind() == g.kind && h.Known()
}

// Find returns a game as it is now stored, which another tab may have played on.
func (g *SavedGames) Find(id game.ID) (game.Game, bool) {
	value := g.value(id)
	value.Reload()
	if !g.playable(value.Get()) {
		return game.Game{}, false
	}
	return value.Get().Game(id), true
}

// CatchUp returns one branch of a game as it is now stored, as another tab may have added to it.
func (g *SavedGames) CatchUp(saved game.Game) game.Game {
	value := g.value(saved.ID)
	value.Reload()
	h := value.Get()
	another := func(l game.Branch) bool { return h.Vs != game.Remote && !l.Moves.StartWith(saved.Moves) }
	h.Branches = slices.DeleteFunc(slices.Clone(h.Branches), another)
	if g.playable(h) {
		saved.Branch = h.Current()
	}
	return saved
}

// Latest returns the game that was last on show, of those that are wanted.
func (g *SavedGames) Latest(wanted func(game.Game) bool) (latest game.Game, found bool) {
	for id, h := range g.histories() {
		if saved := h.Game(id); wanted(saved) && (!found || saved.CompareRecency(latest) > 0) {
			latest, found = saved, true
		}
	}
	return latest, found
}

// List returns the games worth going back to, the latest first. One that was played on in two ways is there twice.
func (g *SavedGames) List() []game.Game {
	var games []game.Game
	for id, h := range g.histories() {
		h.Branches = h.CountedBranches()
		for _, branch := range h.Branches {
			if saved := (game.Game{ID: id, Setup: h.Setup, Branch: branch}); saved.Begun() && !h.TakenBack(branch) {
				games = append(games, saved)
			}
		}
	}
	game.SortLatestFirst(games)
	return games
}

// Put stores a game as the latest, and returns it as merged with what was there.
func (g *SavedGames) Put(saved game.Game, now time.Time) game.Game {
	value := g.value(saved.ID)
	isNew := len(value.Get().Branches) == 0
	if isNew {
		g.Latest(func(game.Game) bool { return false }) // Reads them all: folding will, and must find this one the latest.
	}
	// A clock that has gone back must not make an older game the latest.
	saved.At = now.UnixMilli()
	for _, value := range g.values {
		for _, branch := range value.Get().Branches {
			saved.At = min(max(saved.At, branch.At+1), game.LatestTime)
		}
	}
	g.Add(saved)
	g.store.Save()
	if isNew {
		g.Fold(foldBatch)
		g.store.Save()
	}
	return value.Get().Game(saved.ID)
}

// Update stores a game without making it the latest.
func (g *SavedGames) Update(saved game.Game) {
	g.Add(saved)
	g.store.Save()
}

// Rejoin is for a move that was played in place of undone ones. If it has been played
// before, the game is back on that branch, and Redo holds the rest of it.
func (g *SavedGames) Rejoin(saved game.Game, random *rand.Rand) game.Game {
	for _, branch := range g.value(saved.ID).Get().Branches {
		switch ahead := len(branch.Moves) - len(saved.Moves); {
		case ahead <= 0 || !branch.Moves.StartWith(saved.Moves):
		case branch.Over(): // An ending cannot be undone, so this is another game.
			saved.ID, saved.From = game.NewID(random), len(saved.Moves)
			return saved
		default:
			saved.Moves, saved.Undone = branch.Moves, ahead
			return saved
		}
	}
	return saved
}

// Add merges a game into what is stored, for the next save.
func (g *SavedGames) Add(saved game.Game) {
	g.value(saved.ID).Add(saved.History())
}

// Quarantine takes out a game that the rules have refused, and keeps its text.
func (g *SavedGames) Quarantine(id game.ID, cause error) {
	g.value(id).Quarantine(cause)
	g.remove(id)
}

// Check quarantines every game that does not replay.
func (g *SavedGames) Check() {
	folded := g.store.foldedDays()
	for id, h := range g.histories() {
		if !folded.Has(id) {
			if err := h.Check(); err != nil {
				g.Quarantine(id, err)
			}
		}
	}
}

// remove takes out a game, and its review.
func (g *SavedGames) remove(id game.ID) {
	g.value(id).Remove()
	if g == g.store.Matches {
		g.store.Delete(reviewName(id))
	}
}
