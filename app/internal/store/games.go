package store

import (
	"iter"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// highestCount is beyond all play. A count above it comes from an edited file, and could overflow if it were counted on from.
const highestCount = 1 << 48

var orderFormat = kv.Format[int]{Version: 3, Damage: "trouble.damaged.games", Merge: func(stored, own int) int { return max(stored, own) }}

var gameFormat = kv.Format[game.History]{Version: 3, Damage: "trouble.damaged.games", Merge: game.History.Merge, Repair: game.History.Repair}

// SavedGames are the games of Tic-tac-toe, or those of Treasure Hunt.
type SavedGames struct {
	store *Store
	kind  game.Kind
	// recent has a key for each game that is not packed. One that is in a pack too holds all that the pack does.
	recent *kv.Folder[game.History]
	packs  *kv.Folder[pack]
	index  *kv.Value[packIndex]
	opened map[string]openedPack
	// order is the last that any tab gave out, which this one may not have heard of yet.
	order *kv.Value[int]
}

func newSavedGames(s *Store, kind game.Kind) *SavedGames {
	return &SavedGames{
		store: s, kind: kind, opened: map[string]openedPack{},
		recent: kv.NewFolder(s.DB, string(kind)+"-game/", &gameFormat),
		packs:  kv.NewFolder(s.DB, string(kind)+"-pack/", &packFormat),
		index:  kv.NewValue(s.DB, string(kind)+"-packs", &indexFormat),
		order:  kv.NewValue(s.DB, "order:"+string(kind), &orderFormat),
	}
}

func (g *SavedGames) value(id game.ID) *kv.Value[game.History] { return g.recent.Value(string(id)) }

// histories yields the recent games that this release can play.
func (g *SavedGames) histories() iter.Seq2[game.ID, game.History] {
	return func(yield func(game.ID, game.History) bool) {
		for id, value := range g.recent.All() {
			if h := value.Get(); g.playable(h) && !yield(game.ID(id), h) {
				return
			}
		}
	}
}

// current returns each recent game as it opens.
func (g *SavedGames) current() (games []game.Game) {
	for id, h := range g.histories() {
		games = append(games, h.Game(id))
	}
	return games
}

func (g *SavedGames) playable(h game.History) bool {
	return len(h.Branches) > 0 && h.Kind() == g.kind && h.Known()
}

// history returns all that is now stored of a game, which another tab may have played on or packed.
func (g *SavedGames) history(id game.ID) game.History {
	value := g.value(id)
	if value.Reload(); value.Get().Branches != nil {
		return value.Get()
	}
	g.index.Reload()
	return g.packed(id)
}

// Find returns a game as it is now stored, however old it is.
func (g *SavedGames) Find(id game.ID) (game.Game, bool) {
	if h := g.history(id); g.playable(h) {
		return h.Game(id), true
	}
	return game.Game{}, false
}

// CatchUp returns one branch of a game as it is now stored, as another tab may have added to it.
func (g *SavedGames) CatchUp(saved game.Game) game.Game {
	// A tab that had not heard of a game's packing may have stored it again without some branch.
	for _, read := range []func(game.ID) game.History{g.history, g.packed} {
		h := read(saved.ID)
		another := func(b game.Branch) bool { return h.Vs != game.Remote && !b.Moves.StartWith(saved.Moves) }
		if h.Branches = slices.DeleteFunc(slices.Clone(h.Branches), another); g.playable(h) {
			return h.Game(saved.ID)
		}
	}
	return saved
}

// Put stores a game as the last on show, and returns it as merged with what was there.
func (g *SavedGames) Put(shown game.Game, now time.Time) game.Game {
	known := g.history(shown.ID)
	order := g.nextOrder(known)
	shown.Opened = game.Opened{Order: order, On: treasure.DateOf(now.Date())}
	return g.keep(shown, known, order, now)
}

// Update stores a game without putting it on show.
func (g *SavedGames) Update(changed game.Game, now time.Time) {
	known := g.history(changed.ID)
	g.keep(changed, known, g.nextOrder(known), now)
}

// Replace is Update for a game that takes the place of all that is stored under its ID, as the player has chosen another board.
func (g *SavedGames) Replace(chosen game.Game, now time.Time) {
	order := g.nextOrder(g.history(chosen.ID))
	g.unpack(chosen.ID)
	g.value(chosen.ID).Remove()
	g.keep(chosen, game.History{}, order, now)
}

// NextOrder returns a count above any revision, and any order of opening, so far.
func (g *SavedGames) NextOrder() int { return g.nextOrder(game.History{}) }

func (g *SavedGames) nextOrder(known game.History) (order int) {
	raise := func(counts ...int) {
		for _, count := range counts {
			if count < highestCount {
				order = max(order, count)
			}
		}
	}
	raiseAbove := func(h game.History) {
		for i := range h.Branches {
			raise(h.Branches[i].Revision, h.Branches[i].Opened.Order)
		}
	}
	g.order.Reload()
	raise(g.order.Get())
	raiseAbove(known)
	for _, value := range g.recent.All() {
		raiseAbove(value.Get())
	}
	return order + 1
}

// keep dates a game only if it has changed, so looking at one leaves it as it was.
func (g *SavedGames) keep(kept game.Game, known game.History, revision int, now time.Time) game.Game {
	branches := known.CountedBranches()
	if i := slices.IndexFunc(branches, func(b game.Branch) bool { return kept.Same(game.Game{ID: kept.ID, Setup: kept.Setup, Branch: b}) }); i >= 0 {
		kept.Revision, kept.PlayedAt = branches[i].Revision, branches[i].PlayedAt
	} else {
		kept.Revision, kept.PlayedAt = revision, now.Unix()
		for _, b := range branches {
			if b.Over() && b.Ending == kept.Ending && slices.Equal(b.Moves, kept.Moves) {
				kept.PlayedAt = b.PlayedAt
			}
		}
		if kept.Over() && g.kind == game.TicTacToe && kept.Scoring != game.Unscored && kept.Players == [2]game.ID{} {
			kept.Players = g.store.Identify(kept.Vs, string(kept.ID))
		}
	}
	isNew := g.value(kept.ID).Get().Branches == nil
	g.value(kept.ID).Add(known.Merge(kept.History()))
	g.order.Set(revision)
	stored := g.value(kept.ID).Get().Game(kept.ID)
	g.store.saveMakingRoom()
	if isNew {
		g.tidy()
		g.store.saveMakingRoom()
		g.store.measure()
	}
	if stored.Counts() && g.store.OnResult != nil {
		g.store.OnResult()
	}
	return stored
}

// Add merges a game into what is stored, for the next save, and reports whether it brought anything new.
func (g *SavedGames) Add(id game.ID, added game.History) (news bool) {
	known := g.history(id)
	merged := known.Merge(added)
	if g.value(id).Get().Branches != nil || !sameGames(id, known, merged) || g.packed(id).Branches == nil {
		g.value(id).Add(merged)
	}
	return !sameGames(id, known, merged)
}

// sameGames reports whether two histories differ only in their times, or in boards on which nobody has played.
func sameGames(id game.ID, a, b game.History) bool {
	begun := func(h game.History) (games []game.Game) {
		for _, branch := range h.Branches {
			if g := (game.Game{ID: id, Setup: h.Setup, Branch: branch}); g.Begun() {
				games = append(games, g)
			}
		}
		return games
	}
	return slices.EqualFunc(begun(a), begun(b), game.Game.Same)
}

// Rejoin is for a move that was played in place of undone ones. If it has been played
// before, the game is back on that branch, and Redo holds the rest of it.
func (g *SavedGames) Rejoin(played game.Game, random *rand.Rand) game.Game {
	for _, branch := range g.history(played.ID).Branches {
		switch ahead := len(branch.Moves) - len(played.Moves); {
		case ahead <= 0 || !branch.Moves.StartWith(played.Moves):
		case branch.Over(): // An ending cannot be undone, so this is another game.
			played.ID, played.From = game.NewID(random), len(played.Moves)
			return played
		default:
			played.Moves, played.Undone = branch.Moves, ahead
			return played
		}
	}
	return played
}

// Quarantine takes out a game that the rules have refused, and keeps its text.
func (g *SavedGames) Quarantine(id game.ID, cause error) {
	g.value(id).Set(g.history(id))
	g.value(id).Quarantine(cause)
	g.value(id).Remove()
	g.unpack(id)
}

// Check quarantines every recent game that does not replay. A pack has a checksum, and its games are replayed as they are opened.
func (g *SavedGames) Check() {
	for id, h := range g.histories() {
		// Years of maps take too long to make, so one whose result is in the ledger is trusted too.
		if h.Daily() && g.store.ledgerIndex().Has(score.Category(h.Mode), id) {
			continue
		}
		if err := h.Check(); err != nil {
			g.Quarantine(id, err)
		}
	}
}
