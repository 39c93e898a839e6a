package migrate

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// Version 1 kept games and scores under these names. They are read and never
// written, so a tab of that version can go on beside this one.
var version1Names = []string{"scores", "tictactoe", "treasure", "daily"}

type version1 struct {
	// imported has a hash of each key as it was last merged, to save doing so at every start. Version 2 keeps it too.
	imported *kv.Value[map[string]game.ID]
	own      *kv.Value[game.ID]
}

func newVersion1(db *kv.DB) version1 {
	return version1{
		kv.NewValue(db, "imported", &kv.Format[map[string]game.ID]{Version: 2, Damage: "trouble.damaged.games"}),
		kv.NewValue(db, "unnamed-games:own", &kv.Format[game.ID]{Version: 3, Damage: "trouble.damaged.scores"}),
	}
}

func (v version1) has(name string) bool {
	return name == v.imported.Name() || slices.Contains(version1Names, name)
}

func (v version1) run(i importer) (changed bool) {
	v.imported.Reload()
	imported := map[string]game.ID{}
	maps.Copy(imported, v.imported.Get())
	importKey(i.Store, imported, "scores", "trouble.damaged.scores", func(scores scoresV1) error { return i.addTotals(scores.tallies()) })
	importKey(i.Store, imported, "daily", "trouble.damaged.games", i.importDays)
	importKey(i.Store, imported, "tictactoe", "trouble.damaged.games", func(games gamesV1) error { return i.importGames(i.Matches, games) })
	importKey(i.Store, imported, "treasure", "trouble.damaged.games", func(games gamesV1) error { return i.importGames(i.Hunts, games) })
	if changed = !maps.Equal(imported, v.imported.Get()); changed {
		v.imported.Set(imported)
	}
	return changed
}

func importKey[T any](s *store.Store, imported map[string]game.ID, name string, damage words.Key, merge func(T) error) {
	text, found := s.Read(name)
	if !found || imported[name] == game.DerivedID(text) {
		return
	}
	value := kv.NewValue(s.DB, name, &kv.Format[T]{Version: 1, Damage: damage})
	if err := merge(value.Get()); err != nil {
		value.Quarantine(err)
	}
	if !value.Newer() {
		imported[name] = game.DerivedID(text)
	}
}

// Version1Backup returns the keys that the parts of a version 1 backup stand for.
func Version1Backup(parts map[string]json.RawMessage) (kv.Memory, error) {
	texts := kv.Memory{}
	for _, name := range append([]string{"settings", "players"}, version1Names...) {
		data, found := parts[name]
		if !found {
			return nil, MissingPart(name)
		}
		texts[name] = kv.Encode(1, data)
	}
	return texts, nil
}

// MissingPart returns the error for a backup that lacks a part.
func MissingPart(name string) error {
	return words.Error{Key: "error.backup.partMissing", Args: words.Args{"part": words.Quote(name)}}
}

type scoresV1 struct {
	Pairings map[score.Category]score.Tally `json:"pairings"`
	Hunts    map[score.Category]struct {
		Played  int    `json:"played"`
		Won     int    `json:"won"`
		OverPar [6]int `json:"overPar"`
	} `json:"hunts"`
	Total  int      `json:"total"`
	Recent []uint32 `json:"recent"`
}

func (s scoresV1) tallies() map[score.Category]score.Tally {
	tallies := map[score.Category]score.Tally{}
	for category, tally := range s.Pairings {
		tally.Played = tally.Wins[game.First] + tally.Wins[game.Second] + tally.Draws
		tallies[category] = tally
	}
	for category, hunts := range s.Hunts {
		tallies[category] = score.Tally{Played: hunts.Played, Wins: [2]int{game.First: hunts.Won}, OverPar: hunts.OverPar}
	}
	return tallies
}
