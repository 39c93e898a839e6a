// Package save is what a player keeps: games, scores, settings, links and backups.
// It is pure Go, and reaches the browser only through a Storage.
//
// What is stored only grows. Each game has a key of its own, scores are worked
// out from the finished ones, and another tab or a backup is taken in by merging.
package save

import (
	"slices"
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

// Storage is a set of named strings that other tabs may change at any time.
type Storage interface {
	Get(key string) (value string, found bool, err error)
	Set(key, value string) error
	Remove(key string)
	// Keys lists the keys that start with prefix.
	Keys(prefix string) []string
}

// A Store holds everything that is saved. Whatever happens to its Storage, it
// goes on working from memory, and saves again once it can.
type Store struct {
	Settings *Value[Settings]
	Players  *Value[Players]
	// Matches are the games of Tic-tac-toe, and Hunts those of Treasure Hunt.
	Matches, Hunts *SavedGames

	friends    *Value[friends]
	totals     *Value[totals]
	cleared    *Value[clearings]
	imported   *Value[importedTexts]
	puzzles    *Value[puzzleLog]
	openPuzzle *Value[openPuzzle]

	storage Storage
	prefix  string
	// damaged and then unsaved are written in order, so nothing is stored before what it relies on.
	damaged []damagedText
	unsaved []anyValue
	// firstDamage is why a backup is refused.
	firstDamage *damagedText
	// overwritten is set when another tab has written over something that this one stored.
	overwritten bool
	// facts is a cache of each category's finished games.
	facts map[Category]factsByID
	// days is a cache of the folded daily maps, and from is what it was made from.
	days struct {
		months
		from []factGroup
	}

	troubles, dismissed []words.Key
}

// anyValue is a Value of any type.
type anyValue interface {
	state() *key
	reload()
	encode() string
	empty() bool
}

// Open returns the store of the site at base. Each value is read when first wanted.
func Open(storage Storage, base string) *Store { return open(storage, "ninesquares:"+base+":") }

func open(storage Storage, prefix string) *Store {
	s := &Store{storage: storage, prefix: prefix}
	s.Settings = newValue(s, "settings", &settingsFormat)
	s.Players = newValue(s, "players", &playersFormat)
	s.friends = newValue(s, "friends", &friendsFormat)
	s.totals = newValue(s, "totals", &totalsFormat)
	s.cleared = newValue(s, "cleared", &clearingsFormat)
	s.imported = newValue(s, "imported", &importedFormat)
	s.puzzles = newValue(s, "puzzles", &puzzleLogFormat)
	s.openPuzzle = newValue(s, "tictactoe:puzzle", &openPuzzleFormat)
	s.Matches = &SavedGames{store: s, folder: "tictactoe/"}
	s.Hunts = &SavedGames{store: s, folder: "treasure/"}
	s.importVersion1()
	return s
}

func (s *Store) values() []anyValue {
	return []anyValue{s.Settings, s.Players, s.friends, s.totals, s.cleared, s.imported, s.puzzles}
}

// Sync takes in what other tabs have stored under key, or under every key if it is "".
func (s *Store) Sync(key string) {
	name, ours := strings.CutPrefix(key, s.prefix)
	if key != "" && !ours {
		return
	}
	for _, value := range s.values() {
		if k := value.state(); k.loaded && (key == "" || name == k.name) {
			value.reload()
		}
	}
	s.Matches.sync(name)
	s.Hunts.sync(name)
	if key == "" || slices.Contains(version1Names, name) {
		s.importVersion1()
	}
	if s.overwritten || s.failing() {
		s.save()
	}
}

// AffectsHunts reports whether a Sync of key can change a hunt or the streak.
func (s *Store) AffectsHunts(key string) bool {
	name, ours := strings.CutPrefix(key, s.prefix)
	return key == "" || ours && (strings.HasPrefix(name, s.Hunts.folder) || name == s.totals.name || slices.Contains(version1Names, name))
}

func (s *Store) queue(v anyValue) {
	if k := v.state(); !k.unsaved {
		k.unsaved = true
		s.unsaved = append(s.unsaved, v)
	}
}

// save writes all that is waiting, and reports whether it could.
func (s *Store) save() bool {
	s.overwritten = false
	if len(s.damaged) == 0 && len(s.unsaved) == 0 {
		return true
	}
	for ; len(s.damaged) > 0; s.damaged = s.damaged[1:] {
		if key, _ := s.quarantineKey(s.damaged[0].name, s.damaged[0].text); s.storage.Set(key, s.damaged[0].text) != nil {
			s.report(notSaving)
			return false
		}
	}
	for len(s.unsaved) > 0 {
		value := s.unsaved[0]
		value.reload()
		if len(s.damaged) > 0 {
			return s.save() // The damage is new, and must be copied before it is written over.
		}
		switch k := value.state(); {
		case k.newer || !k.unsaved:
		case k.removed:
			s.storage.Remove(s.prefix + k.name)
			k.text, k.found, k.unsaved, k.removed = "", false, false, false
		default:
			text := value.encode()
			if s.storage.Set(s.prefix+k.name, text) != nil {
				s.report(notSaving)
				return false
			}
			k.text, k.found, k.unsaved = text, true, false
		}
		s.unsaved = s.unsaved[1:]
	}
	s.withdraw(notSaving)
	return true
}
