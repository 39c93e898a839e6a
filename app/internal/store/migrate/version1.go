// Package migrate turns what older releases have stored into the present format. Nothing else reads an older one.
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

// importedName has a hash of each version 1 key as it was last merged, to save doing so at every start.
const importedName = "imported"

var importedFormat = kv.Format[map[string]game.ID]{Version: 2, Damage: "trouble.damaged.games"}

// Open returns the store of the site at base, with all that older releases have stored there.
func Open(storage kv.Storage, base string) *store.Store {
	return OpenDB(kv.Open(storage, store.Prefix(base)))
}

// OpenDB is Open for keys with any prefix.
func OpenDB(db *kv.DB) *store.Store {
	return store.Open(db, migration{kv.NewValue(db, importedName, &importedFormat)})
}

type migration struct{ imported *kv.Value[map[string]game.ID] }

func (migration) Reads(name string) bool {
	return name == importedName || slices.Contains(version1Names, name)
}

func (m migration) Run(s *store.Store) {
	m.imported.Reload()
	imported := map[string]game.ID{}
	maps.Copy(imported, m.imported.Get())
	importKey(s, imported, "scores", "trouble.damaged.scores", func(scores scoresV1) error {
		sound, err := scores.totals().Repair()
		s.Totals.Add(sound)
		return err
	})
	importKey(s, imported, "daily", "trouble.damaged.games", func(days daysV1) error { return importDays(s, days) })
	importKey(s, imported, "tictactoe", "trouble.damaged.games", func(games gamesV1) error { return importGames(s.Matches, games) })
	importKey(s, imported, "treasure", "trouble.damaged.games", func(games gamesV1) error { return importGames(s.Hunts, games) })
	if maps.Equal(imported, m.imported.Get()) || len(imported) == 0 {
		return
	}
	folded := s.Hunts.Fold(0)
	m.imported.Set(imported)
	if folded {
		// The one write that no press causes: years of maps are too slow to merge at every start.
		s.Save()
		s.Hunts.Fold(0) // Now that they are saved, it unloads them.
	}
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
	texts, format := kv.Memory{}, kv.Format[json.RawMessage]{Version: 1}
	for _, name := range append([]string{"settings", "players"}, version1Names...) {
		data, found := parts[name]
		if !found {
			return nil, MissingPart(name)
		}
		texts[name] = format.Encode(data)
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

func (s scoresV1) totals() score.Totals {
	tallies := map[score.Category]score.Tally{}
	for category, tally := range s.Pairings {
		tally.Played = tally.Wins[game.First] + tally.Wins[game.Second] + tally.Draws
		tallies[category] = tally
	}
	for category, hunts := range s.Hunts {
		tallies[category] = score.Tally{Played: hunts.Played, Wins: [2]int{game.First: hunts.Won}, OverPar: hunts.OverPar}
	}
	return score.Totals{Version1: tallies}
}
