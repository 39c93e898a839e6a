package migrate

import (
	"cmp"
	"maps"
	"slices"
	"sort"
	"strconv"
	"strings"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// Version 2's keys are removed once they are merged, as they can fill the storage. Its settings,
// players, friends, reviews and open puzzle are still in the present format.
type version2 struct {
	matches, hunts *kv.Folder[historyV2]
	totals         *kv.Value[totalsV2]
	cleared        *kv.Value[score.Clearings]
	puzzles        *kv.Value[map[string]string]
}

func newVersion2(db *kv.DB) version2 {
	games := &kv.Format[historyV2]{Version: 2, Damage: "trouble.damaged.games", Repair: historyV2.repair}
	return version2{
		kv.NewFolder(db, "tictactoe/", games), kv.NewFolder(db, "treasure/", games),
		kv.NewValue(db, "totals", &kv.Format[totalsV2]{Version: 2, Damage: "trouble.damaged.scores"}),
		kv.NewValue(db, "cleared", &kv.Format[score.Clearings]{Version: 2, Damage: "trouble.damaged.scores", Repair: score.Clearings.Repair}),
		kv.NewValue(db, "puzzles", &kv.Format[map[string]string]{Version: 2, Damage: "trouble.damaged.puzzles"}),
	}
}

func (v version2) has(name string) bool {
	return v.matches.Holds(name) || v.hunts.Holds(name) || name == v.totals.Name() || name == v.cleared.Name() || name == v.puzzles.Name()
}

func (v version2) run(i importer) (changed bool) {
	var merged []func()
	take(&merged, v.totals, i.importTotals)
	take(&merged, v.cleared, i.importClearings)
	take(&merged, v.puzzles, i.importPuzzles)
	i.importFolder(&merged, v.matches, i.Matches)
	i.importFolder(&merged, v.hunts, i.Hunts)
	for _, remove := range merged { // Only now, so that a save writes all that is new before it removes anything.
		remove()
	}
	return len(merged) > 0
}

// take merges a value, if there is one, and adds its removal to merged.
func take[T any](merged *[]func(), value *kv.Value[T], merge func(T) error) {
	if value.Reload(); !value.Stored() {
		return
	}
	if err := merge(value.Get()); err != nil {
		value.Quarantine(err)
	}
	*merged = append(*merged, value.Remove)
}

type historyV2 struct {
	game.Setup
	Lines []lineV2 `json:"lines"`
}

type lineV2 struct {
	game.Branch
	Resigned bool `json:"resigned"`
	ToBeat   int  `json:"toBeat"`
	// At is when it was last played or opened, in milliseconds since 1970. A game from version 1 has only its place in their order.
	At int64 `json:"at"`
}

func (h historyV2) history() game.History {
	present := game.History{Setup: h.Setup}
	for _, line := range h.Lines {
		branch := line.Branch
		branch.ToBeat.Digs, branch.PlayedAt = line.ToBeat, max(line.At/1000, 0)
		if line.Resigned {
			branch.Reason = game.Resignation
		}
		present.Branches = append(present.Branches, branch)
	}
	return present
}

func (h historyV2) repair() (historyV2, error) {
	if _, err := h.history().Repair(); err != nil {
		return historyV2{}, err
	}
	return h, nil
}

// importFolder counts the games as opened in the order of their times, and after every game that is here already.
func (i importer) importFolder(merged *[]func(), folder *kv.Folder[historyV2], games *store.SavedGames) {
	folder.Sync("")
	values := maps.Clone(folder.All())
	if len(values) == 0 {
		return
	}
	var times []int64
	for _, value := range values {
		for _, line := range value.Get().Lines {
			times = append(times, line.At)
		}
	}
	sort.Slice(times, func(i, j int) bool { return times[i] < times[j] })
	first := games.NextOrder()
	for _, id := range slices.Sorted(maps.Keys(values)) {
		take(merged, values[id], func(old historyV2) error {
			h := old.history()
			for n, line := range old.Lines {
				place, _ := slices.BinarySearch(times, line.At)
				h.Branches[n].Revision = first + place
				h.Branches[n].Opened = game.Opened{Order: first + place, On: treasure.DateOf(time.UnixMilli(line.At).Date())}
			}
			if h.Branches != nil {
				id, h := asPracticeIfDecided(games, game.ID(id), h)
				i.addGame(games, id, h)
			}
			return nil
		})
	}
}

type totalsV2 struct {
	Folded   score.Ledger                   `json:"folded"`
	Version1 map[score.Category]score.Tally `json:"version1"`
}

func (i importer) importTotals(old totalsV2) error {
	i.addResults(old.Folded.Entries())
	return i.addTotals(old.Version1)
}

// importClearings only adds to what is cleared, since a tab of version 2 no longer sees the games that have been merged.
func (i importer) importClearings(old score.Clearings) error {
	i.Cleared.Reload()
	for category, cleared := range old {
		known := i.Cleared.Get()[category]
		i.Cleared.Add(score.Clearings{category: {Revision: known.Revision + 1, IDs: known.IDs.Union(cleared.IDs), Unnamed: cmp.Or(known.Unnamed, cleared.Unnamed)}})
	}
	return nil
}

// importPuzzles reads one map that has sets of IDs under "VARIANT/N" and "revealed", and "SECONDS STAGE" under the link of an own puzzle.
func (i importer) importPuzzles(old map[string]string) (damage error) {
	log := store.PuzzleLog{Solved: map[string]game.IDSet{}, Own: map[string]store.OwnPuzzle{}}
	for name, text := range old {
		var ids game.IDSet
		switch _ = ids.UnmarshalText([]byte(text)); { // Any text is some IDs.
		case name == "revealed":
			log.Revealed = ids
		case !strings.HasPrefix(name, "variant="):
			log.Solved[name] = ids
		default:
			seconds, stage, _ := strings.Cut(text, " ")
			if since, err := strconv.ParseInt(seconds, 10, 64); err != nil || stage == "" {
				damage = words.Error{Key: "damage.game"}
			} else {
				log.Own[name] = store.OwnPuzzle{Stage: store.Stage(stage), Since: since}
			}
		}
	}
	i.Puzzles.Add(log)
	return damage
}

// asPracticeIfDecided is for a tab of version 2, which no longer sees that a day's map has been played, and offers it again.
func asPracticeIfDecided(games *store.SavedGames, id game.ID, h game.History) (game.ID, game.History) {
	first, _ := games.Find(id)
	if !h.Daily() || !first.Over() || first.Moves.StartWith(h.Current().Moves) {
		return id, h
	}
	h.Practice = true
	for n := range h.Branches {
		if h.Branches[n].Over() {
			h.Branches[n].Scoring = game.Unscored
		}
	}
	return game.DerivedID(string(id)), h
}
