package store

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
)

const (
	// keptOpened is how many of the games last on show stay out of the packs, and keptWaiting how many more that wait for a remote player to move, or to hear the result.
	keptOpened, keptWaiting = 40, 50
	// keptLatest is how many of the last played stay out too, for each level of the computer and each size of daily map.
	keptLatest = RunLength
	// packBatch lets some games gather first, since packing rewrites the ledger.
	packBatch = 20
)

// An openedPack saves inflating a pack for each game that is wanted from it.
type openedPack struct {
	from  pack
	games packedGames
}

func (g *SavedGames) open(month string) packedGames {
	value := g.packs.Value(month)
	if value.Reload(); g.opened[month].games == nil || !bytes.Equal(g.opened[month].from, value.Get()) {
		games, _ := value.Get().open()
		g.opened[month] = openedPack{value.Get(), games}
	}
	return g.opened[month].games
}

// packed returns all that the packs have of a game.
func (g *SavedGames) packed(id game.ID) (h game.History) {
	for _, month := range g.index.Get().months(id) {
		if copied := g.open(month).history(id); copied.Branches != nil {
			h = h.Merge(copied)
		}
	}
	return h
}

// unpack takes a game out of every pack, for the next save.
func (g *SavedGames) unpack(id game.ID) {
	for _, month := range g.index.Get().months(id) {
		games := maps.Clone(g.open(month))
		delete(games, id)
		g.packs.Value(month).Set(games.pack())
	}
}

// Tidy packs the games that are not recent, and removes the empty boards that others have replaced, for the next save.
func (s *Store) Tidy() {
	for _, games := range s.bothGames() {
		games.tidy()
	}
}

func (g *SavedGames) tidy() {
	games := g.current()
	sortDescending(games, game.CompareOpened)
	kept, seen, waiting := g.lastPlayed(), map[game.Setup]bool{}, 0
	old, peersHave := map[game.ID]game.History{}, map[game.ID]string{}
	for i, shown := range games {
		value, kind := g.value(shown.ID), game.Setup{Variant: shown.Variant, Vs: shown.Vs, Mode: shown.Mode, Practice: shown.Practice}
		peerHas := cmp.Or(peersHave[shown.PeerID], shown.PeerHas)
		peersHave[shown.PeerID] = peerHas
		switch {
		case !seen[kind]: // A change of variant, opponent or map returns to it.
		case !shown.Begun() && len(value.Get().Branches) == 1:
			value.Remove()
		case i < keptOpened || kept[shown.ID] || value.HasUnknownFields():
		case shown.Vs == game.Remote && waiting < keptWaiting && (!shown.Over() || peerHas != "" && !strings.Contains(peerHas, shown.ResultID())):
			waiting++
		default:
			old[shown.ID] = value.Get()
		}
		seen[kind] = true
	}
	if len(old) > packBatch {
		g.pack(old)
	}
}

// lastPlayed returns the games from which a run of wins and an unfinished day are worked out.
func (g *SavedGames) lastPlayed() map[game.ID]bool {
	kept, counts := map[game.ID]bool{}, map[score.Category]int{}
	for _, played := range g.byRevision() {
		if category := score.CategoryOf(played); counts[category] < keptLatest && (played.Daily() || played.Computer(game.Second) && played.Counts()) {
			counts[category]++
			kept[played.ID] = true
		}
	}
	return kept
}

// pack moves games out of their own keys. The writes come first, so that no failure between them loses one.
func (g *SavedGames) pack(histories map[game.ID]game.History) {
	byMonth, results := map[string]map[game.ID]game.History{}, score.Entries{}
	for id, h := range histories {
		if byMonth[monthOf(h)] == nil {
			byMonth[monthOf(h)] = map[game.ID]game.History{}
		}
		byMonth[monthOf(h)][id] = h
		results.Add(id, h)
	}
	index := packIndex{}
	for _, month := range slices.Sorted(maps.Keys(byMonth)) {
		games := packedGames{}
		for id, h := range byMonth[month] {
			h.Branches = slices.Clone(h.Branches)
			for i := range h.Branches {
				h.Branches[i].Opened = game.Opened{}
			}
			games[id] = packHistory(h)
		}
		g.packs.Value(month).Add(games.pack())
		index[month] = contentsOf(byMonth[month])
	}
	g.index.Add(index)
	g.store.Ledger.Add(score.NewLedger(results))
	if g.store.Blocked() {
		return
	}
	for _, id := range slices.Sorted(maps.Keys(histories)) {
		g.value(id).Remove()
	}
	g.store.dropReviews(func(id game.ID) bool { return g.kind == game.TicTacToe && g.value(id).Get().Branches == nil })
}

// mend makes the index and the ledger again from the packs, if either has been lost.
func (s *Store) mend() {
	lostLedger := s.Ledger.Get() == nil
	for _, g := range s.bothGames() {
		if len(g.packs.All()) == 0 || g.index.Get() != nil && !lostLedger {
			continue
		}
		index, results := packIndex{}, score.Entries{}
		for _, month := range slices.Sorted(maps.Keys(g.packs.All())) {
			histories := map[game.ID]game.History{}
			for id := range g.open(month) {
				histories[id] = g.opened[month].games.history(id)
				results.Add(id, histories[id])
			}
			index[month] = contentsOf(histories)
		}
		g.index.Add(index)
		s.Ledger.Add(score.NewLedger(results))
	}
}
