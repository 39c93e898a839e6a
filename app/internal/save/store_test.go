package save

import (
	"errors"
	"maps"
	"strconv"
	"strings"
	"testing"
)

const gameKey = prefix + "tictactoe/a"

type blocked struct{ Memory }

func (blocked) Get(string) (string, bool, error) { return "", false, errors.New("blocked") }

func (blocked) Set(string, string) error { return errors.New("blocked") }

func TestAStorageThatFailsLeavesTheStoreWorkingWithOneNotice(t *testing.T) {
	for _, storage := range []Storage{blocked{}, &limited{Memory: Memory{}}} {
		store := Open(storage, "/")
		store.Matches.Put(classicWin("a"), noon)
		store.Sync("")
		store.Matches.Put(classicWin("b"), noon)
		wantPlayed(t, store, 2)
		wantTrouble(t, store, "notSaving")
		other := Open(Memory{}, "/")
		restore(t, other, store.Backup())
		wantPlayed(t, other, 2)
	}
}

func TestWhatCouldNotBeSavedIsSavedOnceThereIsRoom(t *testing.T) {
	storage := &limited{Memory: Memory{}}
	store := Open(storage, "/")
	store.Matches.Put(classicWin("a"), noon)
	store.Players.Update(func(p *Players) { p[First].Name = "Ada" })
	storage.room = 1000
	store.Hunts.Put(Game{ID: "b", Setup: Modes()[0]}, noon)
	again := Open(storage, "/")
	if wantPlayed(t, again, 1); again.Players.Get()[First].Name != "Ada" || len(store.Troubles()) > 0 {
		t.Errorf("players %v, troubles %q", again.Players.Get(), store.Troubles())
	}
}

func storedGame(data string) string {
	return `{"version":2,"data":{"variant":"classic","vs":"friend",` + data + `}}`
}

func TestADamagedGameIsQuarantinedAndTheRestLoads(t *testing.T) {
	for _, damaged := range []string{
		`{"version":2,"data":{"var`, ``, `null`, `[]`, `{"version":2}`, `{"version":2,"data":null}`,
		storedGame(`"lines":7`), storedGame(`"lines":[]`), storedGame(`"lines":[{"moves":[null]}]`),
		storedGame(`"lines":[{"moves":[4],"undone":2}]`), storedGame(`"lines":[{"moves":[0,0]}]`),
		storedGame(`"lines":[{"moves":[0,3,1,4,2],"undone":3}]`), storedGame(`"lines":[{"moves":[4],"result":"first"}]`),
	} {
		storage := Memory{gameKey: damaged, gameKey + ":damaged:1": "earlier", prefix + "tictactoe/b": storedGame(`"lines":[{"moves":[4]}]`)}
		before := maps.Clone(storage)
		store := Open(storage, "/")
		store.Matches.check()
		if games := store.Matches.List(); len(games) != 1 || !maps.Equal(storage, before) {
			t.Errorf("%s loaded as %v, leaving %v", damaged, games, storage)
		}
		wantTrouble(t, store, "damaged")
		store.Matches.Put(classic("c", 8), noon)
		if storage[gameKey+":damaged:1"] != "earlier" || storage[gameKey+":damaged:2"] != damaged {
			t.Errorf("%s was not quarantined: %v", damaged, storage)
		}
		again := Open(storage, "/")
		if again.Matches.check(); len(again.Matches.List()) != 2 || again.Troubles() != nil {
			t.Errorf("%s is still a trouble after a reload", damaged)
		}
	}
}

func TestADamagedValueStaysPutWhereThereIsNoRoomToCopyIt(t *testing.T) {
	damaged := "{" + strings.Repeat(" ", 500)
	storage := &limited{Memory: Memory{gameKey: damaged}}
	Open(storage, "/").Matches.Put(classic("a", 4), noon)
	if storage.Memory[gameKey] != damaged {
		t.Errorf("the value became %q", storage.Memory[gameKey])
	}
}

func TestDataFromANewerReleaseIsLeftUntouched(t *testing.T) {
	storage := Memory{gameKey: `{"version":3,"data":"anything"}`, prefix + "settings": `{"version":2,"data":[]}`}
	before := maps.Clone(storage)
	store := Open(storage, "/")
	store.Matches.Put(classic("a", 4), noon)
	store.Settings.Update(func(s *Settings) { s.Sound = true })
	if !maps.Equal(storage, before) || !lists(store.Matches, 4) || !store.Settings.Get().Sound {
		t.Errorf("storage is %v, games are %v", storage, store.Matches.List())
	}
	wantTrouble(t, store, "newerVersion")
}

func TestWhatThisReleaseDoesNotKnowIsCarriedAlong(t *testing.T) {
	storage := Memory{
		gameKey:                storedGame(`"clock":{"ms":12345678901234567890},"lines":[{"moves":[4],"review":null}]`),
		prefix + "tictactoe/q": `{"version":2,"data":{"variant":"qubic","vs":"friend","lines":[{"moves":[63]}]}}`,
		prefix + "tictactoe/r": `{"version":3,"data":"later"}`,
		prefix + "tictactoe":   version1(`{"games":[{"id":1,"variant":"gomoku","vs":"friend","moves":[200]}]}`),
		prefix + "settings":    version1(`{"theme":"sepia","pace":2}`),
		prefix + "players":     version1(`[{"name":"Ada","hat":"red"},{}]`),
		prefix + "riddles":     `{"version":1,"data":{"solved":9}}`,
	}
	store := Open(storage, "/")
	store.Matches.Put(classic("a", 4, 0), noon)
	store.Settings.Update(func(s *Settings) { s.Sound = true })
	store.Players.Update(func(p *Players) { p[First].Name = "Ann" })
	restored := Memory{}
	restore(t, Open(restored, "/"), store.Backup())
	for _, kept := range []Memory{storage, restored} {
		for _, part := range []string{"12345678901234567890", `review\":null`, "[4,0]", "qubic", "later", "gomoku", "sepia", "pace", "Ann", "hat", "solved"} {
			if !strings.Contains(string(encode(kept)), part) {
				t.Errorf("%s is gone from %v", part, kept)
			}
		}
	}
	if wantTrouble(t, store, "newerVersion"); len(store.Matches.List()) != 1 {
		t.Errorf("it lists %v", store.Matches.List())
	}
}

func TestNeitherOfTwoWritesInTheSameInstantIsLost(t *testing.T) {
	// Each tab sees its own copy until the browser settles on the second's.
	seenByOne, seenByTwo := Memory{}, Memory{}
	one, two := Open(seenByOne, "/"), Open(seenByTwo, "/")
	one.Matches.Put(classicWin("a"), noon)
	two.Matches.Put(classic("a", 0, 3, 1, 4, 8, 5), noon)
	maps.Copy(seenByOne, seenByTwo)
	one.Sync(gameKey)
	maps.Copy(seenByTwo, seenByOne)
	two.Sync(gameKey)
	for _, tab := range []*Store{one, two, Open(seenByTwo, "/")} {
		if got := tab.Tally("classic/friend"); got != (Tally{Played: 2, Wins: [2]int{1, 1}}) {
			t.Errorf("the score is %v", got)
		}
	}
}

func TestAClearedScoreStaysClearedUntilItIsPutBack(t *testing.T) {
	storage := Memory{prefix + "scores": version1(`{"pairings":{"classic/friend":{"wins":[2,0]},"five/easy":{"wins":[1,0]}}}`)}
	one, two := Open(storage, "/"), Open(storage, "/")
	one.Matches.Put(classicWin("a"), noon)
	two.Sync("")
	two.Clear("classic/friend")
	one.Sync("")
	wantPlayed(t, one, 1)
	one.Matches.Put(classicWin("b"), noon)
	later := Open(storage, "/")
	if wantPlayed(t, later, 2); later.Cleared("classic/friend") != 3 {
		t.Errorf("%d are cleared", later.Cleared("classic/friend"))
	}
	later.PutBack("classic/friend")
	two.Sync("")
	wantPlayed(t, two, 5)
}

func TestAnEmptiedStorageStaysEmpty(t *testing.T) {
	storage := Memory{}
	store := Open(storage, "/")
	store.Matches.Put(classicWin("a"), noon)
	clear(storage)
	store.Sync("")
	if wantPlayed(t, store, 0); len(storage) > 0 {
		t.Errorf("storage is %v", storage)
	}
}

func TestOldGamesAreFoldedAndStillCountOnce(t *testing.T) {
	const games = keptWhole + 2*foldBatch
	storage := Memory{}
	store := Open(storage, "/")
	var early []byte
	for i := range games {
		store.Matches.Put(classicWin(ID(strconv.Itoa(i))), noon)
		store.Matches.Put(classic(ID("empty"+strconv.Itoa(i))), noon)
		if i == foldBatch {
			early = store.Backup()
		}
	}
	if len(storage) > keptWhole+foldBatch+2 {
		t.Errorf("%d keys are stored", len(storage))
	}
	restore(t, store, early)
	wantPlayed(t, Open(storage, "/"), games)
}

func FuzzStoredValue(f *testing.F) {
	storage := storedFixture(f, "storage-v1")
	store := Open(storage, "/")
	store.Clear("classic/friend")
	for _, value := range storage {
		f.Add(value)
	}
	f.Add(version1(`{"days":{"20261224":{"moves":[35,36,43,37,44,38,45,29,22,14,8,1,0],"outcome":"won"}}}`))
	f.Fuzz(func(t *testing.T, value string) {
		filled := Memory{}
		for key := range storage {
			filled[key] = value
		}
		if _, err := ReadBackup(Open(filled, "/").Backup()); err != nil {
			t.Errorf("what loaded cannot be backed up: %v", err)
		}
	})
}
