package store_test

import (
	"errors"
	"maps"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/game/gametest"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/backup"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/migrate"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/app/internal/store/storetest"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

const gameKey = storetest.Prefix + "tictactoe-game/a"

type blocked struct{ kv.Memory }

func (blocked) Get(string) (string, bool, error) { return "", false, errors.New("blocked") }

func (blocked) Set(string, string) error { return errors.New("blocked") }

func TestAStorageThatFailsLeavesTheStoreWorkingWithOneNotice(t *testing.T) {
	for _, storage := range []kv.Storage{blocked{}, &storetest.Limited{Memory: kv.Memory{}}} {
		saves := migrate.Open(storage, "/")
		saves.Matches.Put(gametest.ClassicWin("a"), gametest.Noon)
		saves.Sync("")
		saves.Matches.Put(gametest.ClassicWin("b"), gametest.Noon)
		storetest.WantPlayed(t, saves, 2)
		storetest.WantTrouble(t, saves, "notSaving")
		other := storetest.New()
		storetest.Restore(t, other, backup.Write(saves))
		storetest.WantPlayed(t, other, 2)
	}
}

func TestWhatCouldNotBeSavedIsSavedOnceThereIsRoom(t *testing.T) {
	storage := &storetest.Limited{Memory: kv.Memory{}}
	saves := migrate.Open(storage, "/")
	saves.Matches.Put(gametest.ClassicWin("a"), gametest.Noon)
	saves.Players.Update(func(p *game.Players) { p[game.First].Name = "Ada" })
	storage.Room = 1000
	saves.Hunts.Put(game.Game{ID: "b", Setup: game.Setup{Mode: treasure.Classic}}, gametest.Noon)
	again := migrate.Open(storage, "/")
	if storetest.WantPlayed(t, again, 1); again.Players.Get()[game.First].Name != "Ada" || len(saves.Troubles()) > 0 {
		t.Errorf("players %v, troubles %q", again.Players.Get(), saves.Troubles())
	}
}

func storedGame(data string) string {
	return `{"version":3,"data":{"variant":"classic","vs":"friend",` + data + `}}`
}

func TestADamagedGameIsQuarantinedAndTheRestLoads(t *testing.T) {
	for _, damaged := range []string{
		`{"version":3,"data":{"var`, ``, `null`, `[]`, `{"version":3}`, `{"version":3,"data":null}`,
		storedGame(`"lines":7`), storedGame(`"lines":[]`), storedGame(`"lines":[{"moves":[null]}]`),
		storedGame(`"lines":[{"moves":[4],"undone":2}]`), storedGame(`"lines":[{"moves":[0,0]}]`),
		storedGame(`"lines":[{"moves":[0,3,1,4,2],"undone":3}]`), storedGame(`"lines":[{"moves":[4],"result":"first"}]`),
	} {
		storage := kv.Memory{gameKey: damaged, gameKey + ":damaged:1": "earlier", storetest.Prefix + "tictactoe-game/b": storedGame(`"lines":[{"moves":[4]}]`)}
		before := maps.Clone(storage)
		saves := migrate.Open(storage, "/")
		saves.Matches.Check()
		if games := storetest.All(saves.Matches); len(games) != 1 || !maps.Equal(storage, before) {
			t.Errorf("%s loaded as %v, leaving %v", damaged, games, storage)
		}
		storetest.WantTrouble(t, saves, "damaged")
		saves.Matches.Put(gametest.Classic("c", 8), gametest.Noon)
		if storage[gameKey+":damaged:1"] != "earlier" || storage[gameKey+":damaged:2"] != damaged {
			t.Errorf("%s was not quarantined: %v", damaged, storage)
		}
		again := migrate.Open(storage, "/")
		if again.Matches.Check(); len(storetest.All(again.Matches)) != 2 || again.Troubles() != nil {
			t.Errorf("%s is still a trouble after a reload", damaged)
		}
	}
}

func TestADamagedValueStaysPutWhereThereIsNoRoomToCopyIt(t *testing.T) {
	damaged := "{" + strings.Repeat(" ", 500)
	storage := &storetest.Limited{Memory: kv.Memory{gameKey: damaged}}
	migrate.Open(storage, "/").Matches.Put(gametest.Classic("a", 4), gametest.Noon)
	if storage.Memory[gameKey] != damaged {
		t.Errorf("the value became %q", storage.Memory[gameKey])
	}
}

func TestDataFromANewerReleaseIsLeftUntouched(t *testing.T) {
	storage := kv.Memory{gameKey: `{"version":4,"data":"anything"}`, storetest.Prefix + "settings": `{"version":2,"data":[]}`}
	before := maps.Clone(storage)
	saves := migrate.Open(storage, "/")
	saves.Matches.Put(gametest.Classic("a", 4), gametest.Noon)
	saves.Settings.Update(func(s *store.Settings) { s.Sound.Toggle() })
	if storage[gameKey] != before[gameKey] || storage[storetest.Prefix+"settings"] != before[storetest.Prefix+"settings"] || !storetest.Lists(saves.Matches, 4) || !saves.Settings.Get().Sound.On {
		t.Errorf("storage is %v, games are %v", storage, storetest.All(saves.Matches))
	}
	storetest.WantTrouble(t, saves, "newerVersion")
}

func TestWhatThisReleaseDoesNotKnowIsCarriedAlong(t *testing.T) {
	storage := kv.Memory{
		gameKey:                               storedGame(`"clock":{"ms":12345678901234567890},"lines":[{"moves":[4],"review":null}]`),
		storetest.Prefix + "tictactoe-game/q": `{"version":3,"data":{"variant":"qubic","vs":"friend","lines":[{"moves":[63]}]}}`,
		storetest.Prefix + "tictactoe-game/r": `{"version":4,"data":"later"}`,
		storetest.Prefix + "tictactoe":        storetest.Version1(`{"games":[{"id":1,"variant":"connect6","vs":"friend","moves":[200]}]}`),
		storetest.Prefix + "settings":         storetest.Version1(`{"theme":"sepia","pace":2}`),
		storetest.Prefix + "players":          storetest.Version1(`[{"name":"Ada","hat":"red"},{}]`),
		storetest.Prefix + "riddles":          `{"version":1,"data":{"solved":9}}`,
	}
	saves := migrate.Open(storage, "/")
	saves.Matches.Put(gametest.Classic("a", 4, 0), gametest.Noon)
	saves.Settings.Update(func(s *store.Settings) { s.Sound.Toggle() })
	saves.Players.Update(func(p *game.Players) { p[game.First].Name = "Ann" })
	restored := kv.Memory{}
	storetest.Restore(t, migrate.Open(restored, "/"), backup.Write(saves))
	for _, kept := range []kv.Memory{storage, restored} {
		for _, part := range []string{"12345678901234567890", `review\":null`, "[4,0]", "qubic", "later", "connect6", "sepia", "pace", "Ann", "hat", "solved"} {
			if !strings.Contains(string(kv.JSON(kept)), part) {
				t.Errorf("%s is gone from %v", part, kept)
			}
		}
	}
	if storetest.WantTrouble(t, saves, "newerVersion"); len(storetest.All(saves.Matches)) != 1 {
		t.Errorf("it lists %v", storetest.All(saves.Matches))
	}
}

func TestNeitherOfTwoWritesInTheSameInstantIsLost(t *testing.T) {
	// Each tab sees its own copy until the browser settles on the second's.
	seenByOne, seenByTwo := kv.Memory{}, kv.Memory{}
	one, two := migrate.Open(seenByOne, "/"), migrate.Open(seenByTwo, "/")
	one.Matches.Put(gametest.ClassicWin("a"), gametest.Noon)
	two.Matches.Put(gametest.Classic("a", 0, 3, 1, 4, 8, 5), gametest.Noon)
	maps.Copy(seenByOne, seenByTwo)
	one.Sync(gameKey)
	maps.Copy(seenByTwo, seenByOne)
	two.Sync(gameKey)
	for _, tab := range []*store.Store{one, two, migrate.Open(seenByTwo, "/")} {
		if got := tab.Scores().Tally("classic/friend"); got != (score.Tally{Played: 2, Wins: [2]int{1, 1}}) {
			t.Errorf("the score is %v", got)
		}
	}
}

func TestAClearedScoreStaysClearedUntilItIsPutBack(t *testing.T) {
	storage := kv.Memory{storetest.Prefix + "scores": storetest.Version1(`{"pairings":{"classic/friend":{"wins":[2,0]},"five/easy":{"wins":[1,0]}}}`)}
	one, two := migrate.Open(storage, "/"), migrate.Open(storage, "/")
	one.Matches.Put(gametest.ClassicWin("a"), gametest.Noon)
	two.Sync("")
	two.Clear("classic/friend")
	one.Sync("")
	storetest.WantPlayed(t, one, 1)
	one.Matches.Put(gametest.ClassicWin("b"), gametest.Noon)
	later := migrate.Open(storage, "/")
	if storetest.WantPlayed(t, later, 2); later.Scores().Hidden("classic/friend") != 3 {
		t.Errorf("%d are cleared", later.Scores().Hidden("classic/friend"))
	}
	later.PutBack("classic/friend")
	two.Sync("")
	storetest.WantPlayed(t, two, 5)
}

func TestAnEmptiedStorageStaysEmpty(t *testing.T) {
	storage := kv.Memory{}
	saves := migrate.Open(storage, "/")
	saves.Matches.Put(gametest.ClassicWin("a"), gametest.Noon)
	clear(storage)
	saves.Sync("")
	if storetest.WantPlayed(t, saves, 0); len(storage) > 0 {
		t.Errorf("storage is %v", storage)
	}
}

func FuzzStoredValue(f *testing.F) {
	storage := storetest.StoredFixture(f, "storage-v1")
	saves := migrate.Open(storage, "/")
	saves.Clear("classic/friend")
	for _, value := range storage {
		f.Add(value)
	}
	f.Add(storetest.Version1(`{"days":{"20261224":{"moves":[35,36,43,37,44,38,45,29,22,14,8,1,0],"outcome":"won"}}}`))
	f.Fuzz(func(t *testing.T, value string) {
		filled := kv.Memory{}
		for key := range storage {
			filled[key] = value
		}
		if _, err := backup.Read(backup.Write(migrate.Open(filled, "/"))); err != nil {
			t.Errorf("what loaded cannot be backed up: %v", err)
		}
	})
}
