// Package store is what a player keeps: which keys exist, and the list of games. It knows nothing of screens.
//
// What is stored only grows. Each game has a key of its own, scores are worked
// out from the finished ones, and another tab or a backup is taken in by merging.
package store

import (
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
)

var (
	playersFormat   = kv.Format[game.Players]{Version: 1, Damage: "trouble.damaged.names", Repair: game.Players.Repair}
	totalsFormat    = kv.Format[score.Totals]{Version: 2, Damage: "trouble.damaged.scores", Merge: score.Totals.Merge, Repair: score.Totals.Repair}
	clearingsFormat = kv.Format[score.Clearings]{Version: 2, Damage: "trouble.damaged.scores", Merge: score.Clearings.Merge, Repair: score.Clearings.Repair}
)

// A Store holds everything that is saved.
type Store struct {
	*kv.DB
	Settings *kv.Value[Settings]
	Players  *kv.Value[game.Players]
	Totals   *kv.Value[score.Totals]
	// Matches are the games of Tic-tac-toe, and Hunts those of Treasure Hunt.
	Matches, Hunts *SavedGames

	friends    *kv.Value[friends]
	cleared    *kv.Value[score.Clearings]
	puzzles    *kv.Value[puzzleLog]
	openPuzzle *kv.Value[openPuzzle]

	migration Migration
	// book is a cache, made when the DB had had bookAt changes.
	book   *score.Book
	bookAt int
	// days is a cache of the folded daily maps, and daysOf is what it was made from.
	days   score.Months
	daysOf score.Totals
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
		Totals:     kv.NewValue(db, "totals", &totalsFormat),
		friends:    kv.NewValue(db, "friends", &friendsFormat),
		cleared:    kv.NewValue(db, "cleared", &clearingsFormat),
		puzzles:    kv.NewValue(db, "puzzles", &puzzleLogFormat),
		openPuzzle: kv.NewValue(db, "tictactoe:puzzle", &openPuzzleFormat),
	}
	s.Matches, s.Hunts = &SavedGames{store: s, kind: game.TicTacToe}, &SavedGames{store: s, kind: game.TreasureHunt}
	migration.Run(s)
	return s
}

func (s *Store) values() []kv.Entry {
	return []kv.Entry{s.Settings, s.Players, s.friends, s.Totals, s.cleared, s.puzzles}
}

// Sync takes in what other tabs have stored under key, or under every key if it is "".
func (s *Store) Sync(key string) {
	name, ours := s.NameOf(key)
	if key != "" && !ours {
		return
	}
	for _, value := range s.values() {
		if value.Loaded() && (key == "" || name == value.Name()) {
			value.Reload()
		}
	}
	s.Matches.sync(name)
	s.Hunts.sync(name)
	if key == "" || s.migration.Reads(name) {
		s.migration.Run(s)
	}
	s.Retry()
}

// AffectsHunts reports whether a Sync of key can change a hunt or the streak.
func (s *Store) AffectsHunts(key string) bool {
	name, ours := s.NameOf(key)
	return key == "" || ours && (strings.HasPrefix(name, s.Hunts.folder()) || name == s.Totals.Name() || s.migration.Reads(name))
}
