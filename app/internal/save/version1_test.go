package save

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/engine/treasure"
)

// The fixtures are what a release really wrote. Never edit one: add another for a new version.

func fixture(tb testing.TB, name string) []byte {
	tb.Helper()
	file, err := os.ReadFile("testdata/" + name + ".json")
	if err != nil {
		tb.Fatal(err)
	}
	return file
}

func storedFixture(tb testing.TB, name string) Memory {
	tb.Helper()
	var storage Memory
	if err := json.Unmarshal(fixture(tb, name), &storage); err != nil {
		tb.Fatal(err)
	}
	return storage
}

// wantWhole reads a version 1 backup without the code under test, and looks for each thing in it.
func wantWhole(t *testing.T, store *Store, file []byte) {
	t.Helper()
	type game struct {
		Variant, Vs, Mode            string
		Seed                         uint32
		Swapped, Late                bool
		Moves, Undone, Flags, Hinted []int
		Practice                     any
	}
	type shelf struct{ Games, Aside []game }
	var v1 struct {
		Settings            Settings
		Players             Players
		Tictactoe, Treasure shelf
		Daily               struct{ Days map[uint32]game }
		Scores              struct {
			Pairings map[Category]Tally
			Hunts    map[Category]struct {
				Played, Won int
				OverPar     [6]int
			}
		}
	}
	if err := json.Unmarshal(file, &v1); err != nil {
		t.Fatal(err)
	}
	if store.Settings.Get() != v1.Settings || store.Players.Get() != v1.Players || store.Troubles() != nil {
		t.Errorf("settings %+v, players %+v, troubles %q", store.Settings.Get(), store.Players.Get(), store.Troubles())
	}
	games := slices.Concat(v1.Tictactoe.Games, v1.Tictactoe.Aside, v1.Treasure.Games, v1.Treasure.Aside)
	games = slices.DeleteFunc(games, func(g game) bool { return g.Mode == "daily" && g.Practice == nil })
	for date, day := range v1.Daily.Days {
		day.Mode, day.Seed = "daily", date
		games = append(games, day)
	}
	for _, want := range games {
		same := func(g Game) bool {
			return g.Variant == want.Variant && string(g.Vs) == want.Vs && string(g.Mode) == want.Mode && g.Seed == want.Seed &&
				g.Swapped == want.Swapped && g.Late == want.Late && g.Practice == (want.Practice != nil) &&
				slices.Equal(g.Played(), want.Moves) && slices.Equal(g.Moves[len(want.Moves):], want.Undone) &&
				slices.Equal(g.Flags, want.Flags) && slices.Equal(g.Hinted, want.Hinted)
		}
		_, isMatch := store.Matches.Latest(same)
		if _, isHunt := store.Hunts.Latest(same); !isMatch && !isHunt {
			t.Errorf("%+v is missing", want)
		}
	}
	if latest, _ := store.Matches.Latest(func(Game) bool { return true }); !slices.Equal(latest.Played(), v1.Tictactoe.Games[0].Moves) {
		t.Errorf("it opens on %+v", latest)
	}
	for category, want := range v1.Scores.Pairings {
		if got := store.Tally(category); got.Wins != want.Wins || got.Draws != want.Draws {
			t.Errorf("%s is %+v, want %+v", category, got, want)
		}
	}
	for category, want := range v1.Scores.Hunts {
		if got := store.Tally(category); got != (Tally{Played: want.Played, Wins: [2]int{want.Won}, OverPar: want.OverPar}) {
			t.Errorf("%s is %+v, want %+v", category, got, want)
		}
	}
}

func TestVersion1OpensWhole(t *testing.T) {
	for _, name := range []string{"v1", "v1-rich"} {
		file, storage := fixture(t, "backup-"+name), storedFixture(t, "storage-"+name)
		before := maps.Clone(storage)
		store := Open(storage, "/")
		wantWhole(t, store, file)
		if !maps.Equal(storage, before) {
			t.Error("reading wrote")
		}
		store.Settings.Update(func(*Settings) {})
		wantWhole(t, Open(storage, "/"), file)
		for key, text := range before {
			if storage[key] != text {
				t.Errorf("%s was written over", key)
			}
		}
		for _, from := range [][]byte{file, store.Backup()} {
			other := Open(Memory{}, "/")
			restore(t, other, from)
			restore(t, other, file)
			wantWhole(t, other, file)
		}
	}
}

func TestVersion1KeepsItsStreaks(t *testing.T) {
	log := Open(storedFixture(t, "storage-v1-rich"), "/").DailyLog()
	if days, _ := log.Streak(today); days != 3 || log.BestStreak(today) != 4 {
		t.Errorf("the streak is %d, and the best %d", days, log.BestStreak(today))
	}
}

func version1(data string) string { return `{"version":1,"data":` + data + `}` }

func TestAVersion1TabPlaysOnBesideThisOne(t *testing.T) {
	shelve := func(storage Memory, moves string) {
		storage[prefix+"tictactoe"] = version1(`{"games":[{"id":7,"variant":"classic","vs":"friend","moves":[` + moves + `]}]}`)
	}
	storage := Memory{}
	shelve(storage, "0,3,1,4")
	store := Open(storage, "/")
	both := store.Matches.List()[0]
	both.Moves = append(both.Moves, 2)
	store.Matches.Put(ended(both), noon)
	store.Matches.Put(classicWin("own"), noon)

	shelve(storage, "0,3,1,4,2")
	storage[prefix+"scores"] = version1(`{"pairings":{"classic/friend":{"wins":[1,0],"draws":0}}}`)
	store.Sync(prefix + "tictactoe")
	wantPlayed(t, store, 2)
	wantPlayed(t, Open(storage, "/"), 2)
}

func TestVersion1TotalsKeepTheGreater(t *testing.T) {
	store := Open(Memory{prefix + "scores": version1(`{"pairings":{"classic/friend":{"wins":[0,4],"draws":1}}}`)}, "/")
	restore(t, store, fixture(t, "backup-v1"))
	if got := store.Tally("classic/friend"); got != (Tally{Played: 6, Wins: [2]int{1, 4}, Draws: 1}) {
		t.Errorf("the score is %+v", got)
	}
}

func TestABadDayIsQuarantinedOnLoadAndLeftOutOfBackups(t *testing.T) {
	damaged := version1(`{"days":{"20261224":{"moves":[35,36,43,37,44,38,45,29,22,14,8,1,0],"outcome":"won"},"20261223":{"moves":[18]}}}`)
	storage := Memory{prefix + "daily": damaged}
	store := Open(storage, "/")
	wantTrouble(t, store, "damaged")
	wantPlayed(t, store, 0)
	restore(t, store, store.Backup())
	if !lists(store.Hunts, 18) || storage[prefix+"daily:damaged:1"] != damaged || Open(storage, "/").Troubles() != nil {
		t.Errorf("storage is %v", storage)
	}
}

// counting is a storage that counts what is read from it.
type counting struct {
	Memory
	reads int
}

func (c *counting) Get(key string) (string, bool, error) {
	c.reads++
	return c.Memory.Get(key)
}

func TestYearsOfDailyMapsAreKeptButNotRead(t *testing.T) {
	const length = 400
	var days []string
	for back := range length {
		date := today.Add(-back)
		days = append(days, fmt.Sprintf(`"%d":{"moves":%s,"outcome":"won"}`, date, encode(dayWon(date).Moves)))
	}
	storage := &counting{Memory: Memory{prefix + "daily": version1(`{"days":{` + strings.Join(days, ",") + `}}`)}}
	Open(storage, "/")
	storage.reads = 0
	store := Open(storage, "/")
	if streak, _ := store.DailyLog().Streak(today); streak != length || storage.reads > 2*keptLoaded {
		t.Errorf("a streak of %d took %d reads", streak, storage.reads)
	}
	other := Open(Memory{}, "/")
	restore(t, other, store.Backup())
	oldest := today.Add(1 - length)
	if day, _ := other.Hunts.Find(DailyID(treasure.Daily, oldest)); !slices.Equal(day.Moves, dayWon(oldest).Moves) || other.Tally(dailyCategory).Played != length {
		t.Errorf("the oldest day is %+v, of %+v", day, other.Tally(dailyCategory))
	}
}
