// Package migrate turns what older releases have stored into the present format. Nothing else reads an older one.
//
// Each format has keys of its own, and they are merged in whenever they change, so a tab of an older release can play on.
package migrate

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
)

// Open returns the store of the site at base, with all that older releases have stored there.
func Open(storage kv.Storage, base string) *store.Store {
	db := kv.Open(storage, store.Prefix(base))
	return store.Open(db, newMigration(db, true))
}

// OpenCopy is Open for values by their bare names. It leaves what it migrates unsaved and unpacked, so that it can be checked.
func OpenCopy(texts kv.Memory) *store.Store {
	db := kv.Open(texts, "")
	return store.Open(db, newMigration(db, false))
}

type migration struct {
	version1 version1
	version2 version2
	saves    bool
}

func newMigration(db *kv.DB, saves bool) *migration {
	return &migration{newVersion1(db), newVersion2(db), saves}
}

func (m *migration) Reads(name string) bool { return m.version1.has(name) || m.version2.has(name) }

func (m *migration) Run(s *store.Store) {
	// The people of old games get IDs that no other device's have, and that are the same each time.
	players := sync.OnceValue(func() [2]game.ID { return s.Identify(game.SameDevice, fingerprint(s, m)) })
	i := importer{s, players, m.version1.own}
	if changed := [...]bool{m.version2.run(i), m.version1.run(i)}; m.saves && slices.Contains(changed[:], true) {
		s.Tidy()
		s.Save()
	}
}

func fingerprint(s *store.Store, m *migration) string {
	scores, _ := s.Read("scores")
	totals, _ := s.Read(m.version2.totals.Name())
	return fmt.Sprint(scores, totals, slices.Sorted(slices.Values(s.Names("tictactoe/"))))
}

// An importer adds old data to a store.
type importer struct {
	*store.Store
	// players returns the people now in the seats, to whom older releases gave every score.
	players func() [2]game.ID
	// own is the ID of this device's Total.
	own *kv.Value[game.ID]
}

func (i importer) playersOf(g game.Game) (ids [2]game.ID) {
	switch {
	case g.Kind() != game.TicTacToe || g.Vs == game.Remote:
	case g.Vs == game.SameDevice:
		ids = i.players()
	default:
		ids[game.First] = i.players()[game.First]
	}
	return ids
}

func (i importer) addGame(games *store.SavedGames, id game.ID, h game.History) {
	for n, branch := range h.Branches {
		if branch.Counts() {
			h.Branches[n].Players = i.playersOf(game.Game{Setup: h.Setup})
		}
	}
	games.Add(id, h)
}

func (i importer) addResults(entries score.Entries) {
	for id, entry := range entries {
		entry.Players = i.playersOf(entry.Category.Game())
		entries[id] = entry
	}
	i.Ledger.Add(score.NewLedger(entries))
}

// addTotals returns an error if any count is impossible, and leaves that one out.
func (i importer) addTotals(tallies map[score.Category]score.Tally) error {
	_, err := score.Totals{"": {Tallies: tallies}}.Repair()
	if len(tallies) > 0 {
		// The same counts under the same names are the same history, whichever way they come.
		i.own.Reload()
		i.own.Set(cmp.Or(i.own.Get(), game.DerivedID(fmt.Sprint(tallies, score.Identities(i.Players.Get())))))
		i.Totals.Add(score.Totals{i.own.Get(): {Tallies: tallies, Players: i.players()}})
	}
	return err
}
