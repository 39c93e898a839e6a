package save

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"time"
)

// latestTime is the year 10000, which leaves room to count on from any stored time.
const latestTime = 253_402_300_800_000

var gameFormat = format[history]{version: 2, damage: "trouble.damaged.games", merge: history.merge}

// SavedGames are the games of Tic-tac-toe, or those of Treasure Hunt.
type SavedGames struct {
	store *Store
	// folder begins the name of each game's key.
	folder string
	// values has every game, once listed, but for folded daily maps that nobody has asked for.
	values map[ID]*Value[history]
	listed bool
}

func (g *SavedGames) value(id ID) *Value[history] {
	if g.values[id] == nil {
		if g.values == nil {
			g.values = map[ID]*Value[history]{}
		}
		g.values[id] = newValue(g.store, g.folder+string(id), &gameFormat)
	}
	return g.values[id]
}

// storedIDs lists every game in the storage, folded daily maps included.
func (g *SavedGames) storedIDs() (ids []ID) {
	prefix := g.store.prefix + g.folder
	for _, key := range g.store.storage.Keys(prefix) {
		if id := key[len(prefix):]; id != "" && !strings.ContainsAny(id, ": ") {
			ids = append(ids, ID(id))
		}
	}
	return ids
}

func (g *SavedGames) list() {
	g.listed = true
	var folded months
	if g == g.store.Hunts {
		folded = g.store.foldedDays()
	}
	for _, id := range g.storedIDs() {
		if !folded.has(id) {
			g.value(id)
		}
	}
}

// sync rereads the game whose key has this name, or all of them if it is "".
func (g *SavedGames) sync(name string) {
	if id, found := strings.CutPrefix(name, g.folder); found && !strings.Contains(id, quarantineInfix) {
		g.value(ID(id)).reload()
	}
	if name == "" {
		g.listed, g.store.facts = false, nil
		for _, value := range g.values {
			value.reload()
		}
	}
}

// histories yields the games that this release can play.
func (g *SavedGames) histories() iter.Seq2[ID, history] {
	if !g.listed {
		g.list()
	}
	return func(yield func(ID, history) bool) {
		for id, value := range g.values {
			if h := value.Get(); g.playable(h) && !yield(id, h) {
				return
			}
		}
	}
}

func (g *SavedGames) playable(h history) bool {
	return len(h.Lines) > 0 && (h.Variant != "") == (g == g.store.Matches) && h.known()
}

func compareGames(a, b Game) int {
	if a.ID == b.ID {
		return compareRecency(a.Line, b.Line)
	}
	return cmp.Or(cmp.Compare(a.At, b.At), cmp.Compare(a.ID, b.ID))
}

// Find returns a game as it is now stored, which another tab may have played on.
func (g *SavedGames) Find(id ID) (Game, bool) {
	value := g.value(id)
	value.reload()
	if !g.playable(value.data) {
		return Game{}, false
	}
	return Game{id, value.data.Setup, value.data.current()}, true
}

// CatchUp returns one line of a game as it is now stored, as another tab may have added to it.
func (g *SavedGames) CatchUp(game Game) Game {
	value := g.value(game.ID)
	value.reload()
	h := value.data
	another := func(l Line) bool { return h.Vs != Elsewhere && !hasPrefix(l.Moves, game.Moves) }
	h.Lines = slices.DeleteFunc(slices.Clone(h.Lines), another)
	if g.playable(h) {
		game.Line = h.current()
	}
	return game
}

// Latest returns the game that was last on show, of those that are wanted.
func (g *SavedGames) Latest(wanted func(Game) bool) (latest Game, found bool) {
	for id, h := range g.histories() {
		if game := (Game{id, h.Setup, h.current()}); wanted(game) && (!found || compareGames(game, latest) > 0) {
			latest, found = game, true
		}
	}
	return latest, found
}

// List returns the games worth going back to, the latest first. One that was played on in two ways is there twice.
func (g *SavedGames) List() []Game {
	var games []Game
	for id, h := range g.histories() {
		h.Lines = h.countedLines()
		for _, line := range h.Lines {
			if game := (Game{id, h.Setup, line}); game.Begun() && !h.takenBack(line) {
				games = append(games, game)
			}
		}
	}
	SortLatestFirst(games)
	return games
}

// SortLatestFirst puts games in the order in which they were last on show.
func SortLatestFirst(games []Game) {
	sortBy(games, func(a, b Game) int { return compareGames(b, a) })
}

// Put stores a game as the latest, and returns it as merged with what was there.
func (g *SavedGames) Put(game Game, now time.Time) Game {
	value := g.value(game.ID)
	isNew := len(value.Get().Lines) == 0
	if isNew {
		g.Latest(func(Game) bool { return false }) // Reads them all: folding will, and must find this one the latest.
	}
	// A clock that has gone back must not make an older game the latest.
	game.At = now.UnixMilli()
	for _, value := range g.values {
		for _, line := range value.data.Lines {
			game.At = min(max(game.At, line.At+1), latestTime)
		}
	}
	g.add(game)
	g.store.save()
	if isNew {
		g.fold(foldBatch)
		g.store.save()
	}
	return Game{game.ID, value.data.Setup, value.data.current()}
}

// Update stores a game without making it the latest.
func (g *SavedGames) Update(game Game) {
	g.add(game)
	g.store.save()
}

// Rejoin is for a move that was played in place of undone ones. If it has been played
// before, the game is back on that line, and Redo holds the rest of it.
func (g *SavedGames) Rejoin(game Game) Game {
	for _, line := range g.value(game.ID).Get().Lines {
		switch ahead := len(line.Moves) - len(game.Moves); {
		case ahead <= 0 || !hasPrefix(line.Moves, game.Moves):
		case line.Over(): // An ending cannot be undone, so this is another game.
			game.ID, game.From = derivedID(encode(game)), len(game.Moves)
			return game
		default:
			game.Moves, game.Undone = line.Moves, ahead
			return game
		}
	}
	return game
}

func (g *SavedGames) add(game Game) {
	g.value(game.ID).add(history{game.Setup, []Line{game.Line}})
	if game.Over() {
		g.store.facts = nil
	}
}

// Quarantine takes out a game that the rules have refused, and keeps its text.
func (g *SavedGames) Quarantine(id ID, cause error) {
	value := g.value(id)
	if value.found {
		value.markDamaged(gameFormat.damage, cause)
	}
	g.remove(id)
}

// check quarantines every game that does not replay.
func (g *SavedGames) check() {
	folded := g.store.foldedDays()
	for id, h := range g.histories() {
		if !folded.has(id) {
			if err := h.check(); err != nil {
				g.Quarantine(id, err)
			}
		}
	}
}

// remove takes out a game, and its review.
func (g *SavedGames) remove(id ID) {
	g.value(id).remove()
	if g == g.store.Matches {
		g.store.storage.Remove(g.store.reviewKey(id))
	}
}
