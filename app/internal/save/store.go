// Package save is what a player keeps: stored values, links and backups.
// It is pure Go, and reaches the browser only through a Storage.
package save

import "slices"

// version numbers the format of stored values and of backups.
const version = 1

// Storage is a set of named strings that other tabs may change at any time.
type Storage interface {
	Get(key string) (value string, found bool, err error)
	Set(key, value string) error
}

// A Store holds everything that is saved. Whatever happens to its Storage, it
// goes on working from memory.
type Store struct {
	Settings Slot[Settings]
	Players  Slot[Players]
	Scores   Slot[Scores]
	Matches  Slot[Shelf[Match]]
	Hunts    Slot[Shelf[Hunt]]
	Diary    Slot[Diary]

	storage  Storage
	prefix   string
	counted  []counted
	reported []Trouble
	troubles []Trouble
}

// Open returns the store of the site at base. Each value is read when first wanted.
func Open(storage Storage, base string) *Store {
	s := &Store{storage: storage, prefix: "ninesquares:" + base + ":"}
	s.Settings.place = place{store: s, name: "settings", what: "settings"}
	s.Players.place = place{store: s, name: "players", what: "names"}
	s.Scores.place = place{store: s, name: "scores", what: "scores"}
	s.Matches.place = place{store: s, name: "tictactoe", what: "Tic-tac-toe games"}
	s.Hunts.place = place{store: s, name: "treasure", what: "Treasure Hunt games"}
	s.Diary.place = place{store: s, name: "daily", what: "daily maps"}
	return s
}

// Refresh takes in what other tabs have stored.
func (s *Store) Refresh() {
	s.Settings.expire()
	s.Players.expire()
	s.Scores.expire()
	s.Matches.expire()
	s.Hunts.expire()
	s.Diary.expire()
	s.recount()
}

// A Trouble is something the player should know about their saved data, as a sentence or two.
type Trouble string

const notSaving Trouble = "Nothing is being saved: this browser's storage is blocked or full. You can still play."

// Troubles returns what has gone wrong and has not been dismissed.
func (s *Store) Troubles() []Trouble { return s.troubles }

// Dismiss takes a trouble off the list, for as long as the page is open.
func (s *Store) Dismiss(t Trouble) {
	s.troubles = slices.DeleteFunc(slices.Clone(s.troubles), func(other Trouble) bool { return other == t })
}

func (s *Store) report(t Trouble) {
	if !slices.Contains(s.reported, t) {
		s.reported = append(s.reported, t)
		s.troubles = append(s.troubles, t)
	}
}
