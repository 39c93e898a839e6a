package save

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

const matchesKey = "ninesquares:/:tictactoe"

func classic(id uint32, moves ...tictactoe.Square) Match {
	return Match{ID: id, Setup: DefaultSetup(), Moves: moves}
}

func wantTrouble(t *testing.T, store *Store, part string) {
	t.Helper()
	if troubles := store.Troubles(); len(troubles) != 1 || !strings.Contains(string(troubles[0]), part) {
		t.Errorf("troubles are %q, want one with %q", troubles, part)
	}
}

// failing is a storage that is full, and perhaps cannot be read either.
type failing struct {
	Memory
	readError error
}

func (f failing) Get(key string) (string, bool, error) {
	value, found, _ := f.Memory.Get(key)
	return value, found, f.readError
}

func (failing) Set(string, string) error { return errors.New("full") }

func TestAStorageThatFailsLeavesTheStoreWorkingWithOneNotice(t *testing.T) {
	for _, readError := range []error{nil, errors.New("blocked")} {
		store := Open(failing{Memory{}, readError}, "/")
		store.CountMatch(classic(1), tictactoe.X)
		store.Refresh()
		store.CountMatch(classic(2), tictactoe.X)
		if wins := store.Scores.Get().Tally(DefaultSetup()).Wins[First]; wins != 2 {
			t.Errorf("%d wins, want 2", wins)
		}
		wantTrouble(t, store, "Nothing is being saved")
	}
}

func TestADamagedValueIsSetAsideAndTheRestLoads(t *testing.T) {
	const sound = `{"id":1,"variant":"classic","vs":"friend","moves":[4]}`
	for damaged, gamesLeft := range map[string]int{
		`{"version":1,"data":{"games":[` + sound: 0,
		``:                                       0,
		`null`:                                   0,
		`[]`:                                     0,
		`{"version":1}`:                          0,
		`{"version":1,"data":null}`:              0,
		`{"version":1,"data":{"games":7}}`:       0,
		`{"version":1,"data":{"games":[null]}}`:  0,
		`{"version":1,"data":{"games":[{"variant":"classic","vs":"friend","moves":[0,0]},` + sound + `]}}`:           1,
		`{"version":1,"data":{"games":[{"variant":"classic","vs":"friend","moves":[0,3],"undone":[1,4,2]}]}}`:        0,
		`{"version":1,"data":{"games":[` + sound + `],"aside":[{"variant":"classic","vs":"nobody","moves":[0,1]}]}}`: 1,
	} {
		storage := Memory{matchesKey: damaged, matchesKey + ":damaged:1": "earlier", "ninesquares:/:players": `{"version":1,"data":[{"name":"Ada"}]}`}
		store := Open(storage, "/")
		if games := store.Matches.Get().Games; len(games) != gamesLeft || store.Players.Get()[First].Name != "Ada" {
			t.Errorf("%s loaded as %v", damaged, store.Backup())
		}
		wantTrouble(t, store, "set aside")
		if storage[matchesKey+":damaged:1"] != "earlier" || storage[matchesKey+":damaged:2"] != damaged {
			t.Errorf("%s was not set aside: %v", damaged, storage)
		}
		if again := Open(storage, "/"); len(again.Matches.Get().Games) != gamesLeft || again.Troubles() != nil {
			t.Errorf("%s is still a trouble after a reload", damaged)
		}
	}
}

func TestADamagedValueStaysPutWhereThereIsNoRoomToCopyIt(t *testing.T) {
	storage := Memory{matchesKey: "{"}
	Open(failing{Memory: storage}, "/").Matches.Update(func(s *Shelf[Match]) { s.Put(classic(1, 4)) })
	if storage[matchesKey] != "{" {
		t.Errorf("the value became %q", storage[matchesKey])
	}
}

func TestDataFromANewerReleaseIsLeftUntouched(t *testing.T) {
	storage := Memory{matchesKey: `{"version":2,"data":"anything"}`}
	before := maps.Clone(storage)
	store := Open(storage, "/")
	store.Matches.Update(func(s *Shelf[Match]) { s.Put(classic(1, 4)) })
	if !maps.Equal(storage, before) || len(store.Matches.Get().Games) != 1 {
		t.Errorf("storage is %v, games are %v", storage, store.Matches.Get())
	}
	wantTrouble(t, store, "newer version")
}

func TestEveryWinCountsOnceWhenTwoTabsWriteAtOnce(t *testing.T) {
	for wins := 1; wins <= 3; wins++ {
		// Each tab sees its own copy until the browser settles on the second's.
		seenByOne, seenByTwo := Memory{}, Memory{}
		one, two := Open(seenByOne, "/"), Open(seenByTwo, "/")
		for id := range uint32(wins) {
			one.CountMatch(classic(id+1), tictactoe.X)
		}
		two.CountMatch(classic(9), tictactoe.O)
		two.CountMatch(classic(9), tictactoe.O)
		for range 2 {
			maps.Copy(seenByOne, seenByTwo)
			one.Refresh()
			maps.Copy(seenByTwo, seenByOne)
			two.Refresh()
		}
		for _, tab := range []*Store{one, two} {
			if got, want := tab.Scores.Get().Tally(DefaultSetup()), (Tally{Wins: [2]int{wins, 1}}); got != want {
				t.Errorf("score is %v, want %v", got, want)
			}
		}
	}
}

func TestClearedScoresStayCleared(t *testing.T) {
	storage := Memory{}
	one, two := Open(storage, "/"), Open(storage, "/")
	one.CountMatch(classic(1), tictactoe.X)
	two.Scores.Update(func(s *Scores) { s.SetTally(DefaultSetup(), Tally{}) })
	one.Refresh()
	if played := one.Scores.Get().played(); played != 0 {
		t.Errorf("%d games came back", played)
	}
	clear(storage)
	one.CountMatch(classic(2), tictactoe.X)
	one.Refresh()
	if played := one.Scores.Get().played(); played != 1 {
		t.Errorf("%d games after the storage was emptied and one was played", played)
	}
}

func FuzzStoredValue(f *testing.F) {
	for _, value := range storedFixture(f) {
		f.Add(value)
	}
	keys := slices.Collect(maps.Keys(storedFixture(f)))
	f.Fuzz(func(t *testing.T, value string) {
		storage := Memory{}
		for _, key := range keys {
			storage[key] = value
		}
		if _, err := ReadBackup(Open(storage, "/").Backup().File()); err != nil {
			t.Errorf("what loaded cannot be backed up: %v", err)
		}
	})
}
