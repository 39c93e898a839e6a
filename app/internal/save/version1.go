package save

import (
	"maps"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

// Version 1 kept games and scores under these names. They are read and never
// written, so a tab of that version can go on beside this one.
var version1Names = []string{"scores", "tictactoe", "treasure", "daily"}

var importedFormat = format[importedTexts]{version: 2, damage: "trouble.damaged.games"}

// importedTexts has a hash of each version 1 key as it was last merged, to save doing so at every start.
type importedTexts map[string]string

func (t importedTexts) repair() (importedTexts, error) { return t, nil }

func (s *Store) importVersion1() {
	imported := importedTexts{}
	maps.Copy(imported, s.imported.Get())
	importKey(s, imported, "scores", totalsFormat.damage, func(scores scoresV1) error {
		sound, err := scores.totals().repair()
		s.totals.add(sound)
		return err
	})
	importKey(s, imported, "daily", gameFormat.damage, s.importDays)
	importKey(s, imported, "tictactoe", gameFormat.damage, s.Matches.importGames)
	importKey(s, imported, "treasure", gameFormat.damage, s.Hunts.importGames)
	if maps.Equal(imported, s.imported.data) || len(imported) == 0 {
		return
	}
	s.facts = nil
	folded := s.Hunts.fold(0)
	s.imported.set(imported)
	if folded {
		// The one write that no press causes: years of maps are too slow to merge at every start.
		s.save()
		s.Hunts.fold(0) // Now that they are saved, it unloads them.
	}
}

func importKey[T repairable[T]](s *Store, imported importedTexts, name string, damage words.Key, merge func(T) error) {
	value := newValue(s, name, &format[T]{version: 1, damage: damage})
	if !value.read() {
		return
	}
	hash := string(derivedID([]byte(value.text)))
	if imported[name] == hash {
		return
	}
	data, err := value.decode()
	if value.newer {
		s.report(newerVersion)
		return
	}
	if err == nil {
		err = merge(data)
	}
	imported[name] = hash
	if err != nil {
		value.markDamaged(damage, err)
	}
}

type scoresV1 struct {
	Pairings map[Category]Tally `json:"pairings"`
	Hunts    map[Category]struct {
		Played  int    `json:"played"`
		Won     int    `json:"won"`
		OverPar [6]int `json:"overPar"`
	} `json:"hunts"`
	Total  int      `json:"total"`
	Recent []uint32 `json:"recent"`
}

func (s scoresV1) repair() (scoresV1, error) { return s, nil }

func (s scoresV1) totals() totals {
	tallies := map[Category]Tally{}
	for category, tally := range s.Pairings {
		tally.Played = tally.Wins[First] + tally.Wins[Second] + tally.Draws
		tallies[category] = tally
	}
	for category, hunts := range s.Hunts {
		tallies[category] = Tally{Played: hunts.Played, Wins: [2]int{First: hunts.Won}, OverPar: hunts.OverPar}
	}
	return totals{Version1: tallies}
}
