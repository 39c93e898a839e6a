// Package storetest has what the tests of the store share: what each release wrote, and a storage that fills up.
package storetest

import (
	"embed"
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/backup"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/migrate"
)

// Limited is a storage with room for a number of characters.
type Limited struct {
	kv.Memory
	Room int
}

// Set fails if there is no room.
func (l *Limited) Set(key, value string) error {
	growth := len(value) - len(l.Memory[key])
	if _, found := l.Memory[key]; !found {
		growth += len(key)
	}
	if growth > 0 && l.Size()+growth > l.Room {
		return errors.New("full")
	}
	return l.Memory.Set(key, value)
}

// Restore merges a backup file into a store.
func Restore(t interface{ Fatal(...any) }, saves *store.Store, file []byte) {
	read, err := backup.Read(file)
	if err == nil {
		err = read.Restore(saves, true)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// WantPlayed checks how many games count.
func WantPlayed(t *testing.T, saves *store.Store, want int) {
	t.Helper()
	if played := saves.Scores().Played(); played != want {
		t.Errorf("%d games are counted, want %d", played, want)
	}
}

// WantTrouble checks that the player is told of one trouble, whose key has part in it.
func WantTrouble(t *testing.T, saves *store.Store, part string) {
	t.Helper()
	if troubles := saves.Troubles(); len(troubles) != 1 || !strings.Contains(string(troubles[0]), part) {
		t.Errorf("troubles are %q, want one with %q", troubles, part)
	}
}

// Lists reports whether a game with these moves is listed.
func Lists(games *store.SavedGames, moves ...int) bool {
	return slices.ContainsFunc(All(games), func(g game.Game) bool { return slices.Equal(g.Moves, moves) })
}

// Prefix begins the keys of the site at "/".
const Prefix = "ninesquares:/:"

//go:embed testdata
var fixtures embed.FS

// Fixture returns what a release really wrote. Never edit one: add another for a new version.
func Fixture(tb testing.TB, name string) []byte {
	tb.Helper()
	file, err := fixtures.ReadFile("testdata/" + name + ".json")
	if err != nil {
		tb.Fatal(err)
	}
	return file
}

// StoredFixture returns a Fixture of browser storage.
func StoredFixture(tb testing.TB, name string) kv.Memory {
	tb.Helper()
	var storage kv.Memory
	if err := json.Unmarshal(Fixture(tb, name), &storage); err != nil {
		tb.Fatal(err)
	}
	return storage
}

// Version1 returns data as version 1 stored it.
func Version1(data string) string { return `{"version":1,"data":` + data + `}` }

// All lists every game, finished or not.
func All(games *store.SavedGames) []game.Game {
	never := time.Date(9999, time.January, 1, 0, 0, 0, 0, time.UTC)
	unfinished, _ := games.List(math.MaxInt, false, never)
	finished, _ := games.List(math.MaxInt, true, never)
	all := slices.Concat(unfinished, finished)
	store.SortLatestFirst(all)
	return all
}

// New returns the store of a new device.
func New() *store.Store { return migrate.Open(kv.Memory{}, "/") }

// Name types the names of the two seats.
func Name(saves *store.Store, first, second string) {
	saves.Players.Update(func(p *game.Players) { p[game.First].Name, p[game.Second].Name = first, second })
}
