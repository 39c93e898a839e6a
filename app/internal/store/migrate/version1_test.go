package migrate_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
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

// wantWhole reads a version 1 backup without the code under test, and looks for each thing in it.
func wantWhole(t *testing.T, saves *store.Store, file []byte) {
	t.Helper()
	type oldGame struct {
		Variant, Vs, Mode            string
		Seed                         uint32
		Swapped, Late                bool
		Moves, Undone, Flags, Hinted []int
		Practice                     any
	}
	type shelf struct{ Games, Aside []oldGame }
	var v1 struct {
		Settings            store.Settings
		Players             game.Players
		Tictactoe, Treasure shelf
		Daily               struct{ Days map[uint32]oldGame }
		Scores              struct {
			Pairings map[score.Category]score.Tally
			Hunts    map[score.Category]struct {
				Played, Won int
				OverPar     [6]int
			}
		}
	}
	if err := json.Unmarshal(file, &v1); err != nil {
		t.Fatal(err)
	}
	if saves.Settings.Get() != v1.Settings || saves.Players.Get() != v1.Players || saves.Troubles() != nil {
		t.Errorf("settings %+v, players %+v, troubles %q", saves.Settings.Get(), saves.Players.Get(), saves.Troubles())
	}
	games := slices.Concat(v1.Tictactoe.Games, v1.Tictactoe.Aside, v1.Treasure.Games, v1.Treasure.Aside)
	games = slices.DeleteFunc(games, func(g oldGame) bool { return g.Mode == "daily" && g.Practice == nil })
	for date, day := range v1.Daily.Days {
		day.Mode, day.Seed = "daily", date
		games = append(games, day)
	}
	for _, want := range games {
		same := func(g game.Game) bool {
			return g.Variant == want.Variant && string(g.Vs) == want.Vs && string(g.Mode) == want.Mode && g.Seed == want.Seed &&
				g.Swapped == want.Swapped && g.Late == want.Late && g.Practice == (want.Practice != nil) &&
				slices.Equal(g.Played(), want.Moves) && slices.Equal(g.Moves[len(want.Moves):], want.Undone) &&
				slices.Equal(g.Flags, want.Flags) && slices.Equal(g.DigsBeforeHints, want.Hinted)
		}
		_, isMatch := saves.Matches.Latest(same)
		if _, isHunt := saves.Hunts.Latest(same); !isMatch && !isHunt {
			t.Errorf("%+v is missing", want)
		}
	}
	if latest, _ := saves.Matches.Latest(func(game.Game) bool { return true }); !slices.Equal(latest.Played(), v1.Tictactoe.Games[0].Moves) {
		t.Errorf("it opens on %+v", latest)
	}
	for category, want := range v1.Scores.Pairings {
		if got := saves.Scores().Tally(category); got.Wins != want.Wins || got.Draws != want.Draws {
			t.Errorf("%s is %+v, want %+v", category, got, want)
		}
	}
	for category, want := range v1.Scores.Hunts {
		if got := saves.Scores().Tally(category); got.Played != want.Played || got.Wins[game.First] != want.Won || got.OverPar != want.OverPar {
			t.Errorf("%s is %+v, want %+v", category, got, want)
		}
	}
}

func TestVersion1OpensWhole(t *testing.T) {
	for _, name := range []string{"v1", "v1-rich"} {
		file, storage := storetest.Fixture(t, "backup-"+name), storetest.StoredFixture(t, "storage-"+name)
		before := maps.Clone(storage)
		saves := migrate.Open(storage, "/")
		wantWhole(t, saves, file)
		wantWhole(t, migrate.Open(storage, "/"), file)
		for key, text := range before {
			if storage[key] != text {
				t.Errorf("%s was written over", key)
			}
		}
		for _, from := range [][]byte{file, backup.Write(saves)} {
			other := storetest.New()
			storetest.Restore(t, other, from)
			storetest.Restore(t, other, file)
			wantWhole(t, other, file)
		}
	}
}

func TestVersion1KeepsItsStreaks(t *testing.T) {
	log := migrate.Open(storetest.StoredFixture(t, "storage-v1-rich"), "/").DailyLog()
	if days := log.Streak(gametest.Today).Days; days != 3 || log.BestStreak(gametest.Today) != 4 {
		t.Errorf("the streak is %d, and the best %d", days, log.BestStreak(gametest.Today))
	}
}

func TestAVersion1TabPlaysOnBesideThisOne(t *testing.T) {
	shelve := func(storage kv.Memory, moves string) {
		storage[storetest.Prefix+"tictactoe"] = storetest.Version1(`{"games":[{"id":7,"variant":"classic","vs":"friend","moves":[` + moves + `]}]}`)
	}
	storage := kv.Memory{}
	shelve(storage, "0,3,1,4")
	saves := migrate.Open(storage, "/")
	both := storetest.All(saves.Matches)[0]
	both.Moves = append(both.Moves, 2)
	saves.Matches.Put(gametest.Ended(both), gametest.Noon)
	saves.Matches.Put(gametest.ClassicWin("own"), gametest.Noon)

	shelve(storage, "0,3,1,4,2")
	storage[storetest.Prefix+"scores"] = storetest.Version1(`{"pairings":{"classic/friend":{"wins":[1,0],"draws":0}}}`)
	saves.Sync(storetest.Prefix + "tictactoe")
	storetest.WantPlayed(t, saves, 2)
	storetest.WantPlayed(t, migrate.Open(storage, "/"), 2)
}

// version1Device has won some games of Classic as X and as O, and one Small hunt. It knows the moves of only its last game of each.
func version1Device(id, x, o int, digs string) *store.Store {
	return migrate.Open(kv.Memory{
		storetest.Prefix + "scores":    storetest.Version1(fmt.Sprintf(`{"pairings":{"classic/friend":{"wins":[%d,%d]}},"hunts":{"classic":{"played":1,"won":1}}}`, x, o)),
		storetest.Prefix + "tictactoe": storetest.Version1(fmt.Sprintf(`{"games":[{"id":%d,"variant":"classic","vs":"friend","moves":[0,3,1,4,2]}]}`, id)),
		storetest.Prefix + "treasure":  storetest.Version1(fmt.Sprintf(`{"games":[{"id":%d,"mode":"classic","seed":123,"moves":[%s]}]}`, id, digs)),
	}, "/")
}

func TestOnlyThePlayerCanTellOneHistoryOfBareTotalsFromTwo(t *testing.T) {
	read, err := backup.Read(backup.Write(version1Device(2, 2, 0, "8,7")))
	if err != nil {
		t.Fatal(err)
	}
	for same, want := range map[bool][2]int{true: {3, 1}, false: {5, 1}} {
		saves := version1Device(1, 3, 1, "7")
		if !read.Preview(saves, same).Ambiguous {
			t.Error("the preview does not ask")
		}
		for range 2 {
			if err := read.Restore(saves, same); err != nil {
				t.Fatal(err)
			}
			if wins, hunts := saves.Scores().Tally("classic/friend").Wins, saves.Scores().Tally("classic").Played; wins != want || hunts != 2 {
				t.Errorf("as one history (%t), the score is %v and %d hunts count; want %v and 2", same, wins, hunts, want)
			}
			if news := read.Preview(saves, !same); news.Ambiguous || !news.None() {
				t.Errorf("once answered, the backup still brings %+v", news)
			}
		}
	}
}

func TestGamesKnownOneByOneNeedNoQuestion(t *testing.T) {
	saves := version1Device(1, 1, 0, "7")
	read, _ := backup.Read(backup.Write(version1Device(2, 1, 0, "8,7")))
	if news := read.Preview(saves, true); news.Ambiguous || news.PlayedAfter != 4 {
		t.Errorf("the backup brings %+v", news)
	}
}

func TestABadDayIsQuarantinedOnLoadAndLeftOutOfBackups(t *testing.T) {
	damaged := storetest.Version1(`{"days":{"20261224":{"moves":[35,36,43,37,44,38,45,29,22,14,8,1,0],"outcome":"won"},"20261223":{"moves":[18]}}}`)
	storage := kv.Memory{storetest.Prefix + "daily": damaged}
	saves := migrate.Open(storage, "/")
	storetest.WantTrouble(t, saves, "damaged")
	storetest.WantPlayed(t, saves, 0)
	storetest.Restore(t, saves, backup.Write(saves))
	if !storetest.Lists(saves.Hunts, 18) || storage[storetest.Prefix+"daily:damaged:1"] != damaged || migrate.Open(storage, "/").Troubles() != nil {
		t.Errorf("storage is %v", storage)
	}
}

// counting is a storage that counts what is read from it.
type counting struct {
	kv.Memory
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
		date := gametest.Today.Add(-back)
		days = append(days, fmt.Sprintf(`"%d":{"moves":%s,"outcome":"won"}`, date, kv.JSON(gametest.DayWon(date).Moves)))
	}
	storage := &counting{Memory: kv.Memory{storetest.Prefix + "daily": storetest.Version1(`{"days":{` + strings.Join(days, ",") + `}}`)}}
	migrate.Open(storage, "/")
	storage.reads = 0
	saves := migrate.Open(storage, "/")
	if streak := saves.DailyLog().Streak(gametest.Today).Days; streak != length || storage.reads > 100 {
		t.Errorf("a streak of %d took %d reads", streak, storage.reads)
	}
	other := storetest.New()
	storetest.Restore(t, other, backup.Write(saves))
	oldest := gametest.Today.Add(1 - length)
	if day, _ := other.Hunts.Find(game.MapID(treasure.Daily, uint32(oldest))); !slices.Equal(day.Moves, gametest.DayWon(oldest).Moves) || other.Scores().Tally("daily").Played != length {
		t.Errorf("the oldest day is %+v, of %+v", day, other.Scores().Tally("daily"))
	}
}

func TestVersion1GamesHaveTheIDsThatVersion2GaveThem(t *testing.T) {
	saves := migrate.Open(storetest.StoredFixture(t, "storage-v1"), "/")
	var ids []string
	for _, g := range append(storetest.All(saves.Matches), storetest.All(saves.Hunts)...) {
		ids = append(ids, string(g.ID))
	}
	slices.Sort(ids)
	if got, want := strings.Join(ids, " "), "1t3d6j1nnz 1ucrb4jp5n 2o6mu6vugw daily-20261223 daily-20261224 ioypazepa wrxf8x9l4"; got != want {
		t.Errorf("the IDs are %s, want %s", got, want)
	}
}
