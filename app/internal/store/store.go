// Package store is what a player keeps: which keys exist, and the list of games. It knows nothing of screens.
//
// What is stored only grows, until the player frees some. A recent game has a key of its own, and older ones are
// packed by the month. Scores are worked out from results, and another tab or a backup is taken in by merging.
package store

import (
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
)

// A Store holds everything that is saved.
type Store struct {
	*kv.DB
	Settings *kv.Value[Settings]
	// Players has the names and characters in the two seats.
	Players *kv.Value[game.Players]
	// Matches are the games of Tic-tac-toe, and Hunts those of Treasure Hunt.
	Matches, Hunts *SavedGames
	// Ledger has the results of the games that are packed or freed.
	Ledger    *kv.Value[score.Ledger]
	Totals    *kv.Value[score.Totals]
	Cleared   *kv.Value[score.Clearings]
	Puzzles   *kv.Value[PuzzleLog]
	BestTimes *kv.Value[BestTimes]

	people *kv.Value[score.People]
	// seated is who last finished a game in each seat.
	seated     *kv.Value[[2]game.ID]
	friends    *kv.Value[friends]
	openPuzzle *kv.Value[openPuzzle]
	seen       *kv.Value[game.IDSet]

	// OnResult, if set, is called after a game that counts has been stored.
	OnResult func()

	migration Migration
	scores    scoreCache
}

// A Migration brings in what older releases have stored.
type Migration interface {
	// Reads reports whether a name is one of theirs.
	Reads(name string) bool
	Run(*Store)
}

// Prefix begins every key of the site at base.
func Prefix(base string) string { return "ninesquares:" + base + ":" }

// Open returns the store in db. Each value is read when first wanted.
func Open(db *kv.DB, migration Migration) *Store {
	s := &Store{
		DB: db, migration: migration,
		Settings:   kv.NewValue(db, "settings", &settingsFormat),
		Players:    kv.NewValue(db, "players", &playersFormat),
		Ledger:     kv.NewValue(db, "ledger", &ledgerFormat),
		Totals:     kv.NewValue(db, "unnamed-games", &totalsFormat),
		Cleared:    kv.NewValue(db, "cleared-scores", &clearingsFormat),
		Puzzles:    kv.NewValue(db, "puzzle-log", &puzzleLogFormat),
		BestTimes:  kv.NewValue(db, "best-times", &bestTimesFormat),
		people:     kv.NewValue(db, "people", &peopleFormat),
		seated:     kv.NewValue(db, "seated", &seatedFormat),
		friends:    kv.NewValue(db, "friends", &friendsFormat),
		openPuzzle: kv.NewValue(db, "tictactoe:puzzle", &openPuzzleFormat),
		seen:       kv.NewValue(db, "seen", &seenFormat),
	}
	s.Matches, s.Hunts = newSavedGames(s, game.TicTacToe), newSavedGames(s, game.TreasureHunt)
	migration.Run(s)
	return s
}

// values lists those that go into a backup, but for games and packs.
func (s *Store) values() []*kv.Entry {
	return []*kv.Entry{
		s.Settings.Entry, s.Players.Entry, s.Ledger.Entry, s.Totals.Entry, s.Cleared.Entry, s.Puzzles.Entry,
		s.BestTimes.Entry, s.people.Entry, s.seated.Entry, s.friends.Entry, s.Matches.index.Entry, s.Hunts.index.Entry,
	}
}

func (s *Store) bothGames() []*SavedGames { return []*SavedGames{s.Matches, s.Hunts} }

// Sync takes in what other tabs have stored under key, or under every key if it is "".
func (s *Store) Sync(key string) {
	name, ours := s.NameOf(key)
	if key != "" && !ours {
		return
	}
	for _, value := range s.values() {
		if key == "" || name == value.Name() {
			value.Sync()
		}
	}
	for _, games := range s.bothGames() {
		games.recent.Sync(name)
		games.packs.Sync(name)
	}
	if key == "" || s.migration.Reads(name) {
		s.migration.Run(s)
	}
	s.Retry()
	if key == "" {
		s.mend()
		s.measure()
	}
}

// AffectsHunts reports whether a Sync of key can change a hunt or the streak.
func (s *Store) AffectsHunts(key string) bool {
	name, ours := s.NameOf(key)
	return key == "" || ours && (s.Hunts.recent.Holds(name) || name == s.Ledger.Name() || name == s.Puzzles.Name() || s.migration.Reads(name))
}
