package store_test

import (
	"bytes"
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/game/gametest"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/backup"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/migrate"
	"github.com/ninesquares/ninesquares/app/internal/store/storetest"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// winMany wins n games of Classic, an hour apart.
func winMany(saves *store.Store, name string, n int, from time.Time) {
	for i := range n {
		saves.Matches.Put(gametest.ClassicWin(game.ID(name+strconv.Itoa(i))), from.Add(time.Duration(i)*time.Hour))
	}
}

func TestOldGamesArePackedAndStillOpenMergeAndCountOnce(t *testing.T) {
	const games = 230
	storage := kv.Memory{}
	saves := migrate.Open(storage, "/")
	winMany(saves, "early", 30, gametest.Noon.AddDate(0, -2, 0))
	early := backup.Write(saves)
	winMany(saves, "late", games-30, gametest.Noon)
	if len(storage) > games/3 {
		t.Errorf("%d keys are stored", len(storage))
	}
	storetest.Restore(t, saves, early)
	other := storetest.New()
	storetest.Restore(t, other, backup.Write(saves))
	for _, device := range []*store.Store{saves, migrate.Open(storage, "/"), other} {
		first, _ := device.Matches.Find("early0")
		if device.Matches.Put(first, gametest.Noon); len(first.Moves) != 5 || len(storetest.All(device.Matches)) != games {
			t.Errorf("the first of %d games is %+v", len(storetest.All(device.Matches)), first)
		}
		storetest.WantPlayed(t, device, games)
	}
}

func TestNoUnfinishedGameIsDeletedByPlayOrByARestore(t *testing.T) {
	a, b := storetest.New(), storetest.New()
	for i := range 220 {
		a.Matches.Put(gametest.Classic(game.ID("a"+strconv.Itoa(i)), i%9), gametest.Noon)
		b.Matches.Put(gametest.Classic(game.ID("b"+strconv.Itoa(i)), i%9), gametest.Noon.Add(time.Hour))
	}
	read, _ := backup.Read(backup.Write(b))
	if news := read.Preview(a, true); news.Games != 220 {
		t.Errorf("the backup brings %d games", news.Games)
	}
	storetest.Restore(t, a, backup.Write(b))
	if games := storetest.All(a.Matches); len(games) != 440 || !read.Preview(a, true).None() {
		t.Errorf("%d games are left, and the backup still brings %+v", len(games), read.Preview(a, true))
	}
}

func TestTheListIsInOrderHoweverFewPacksItOpens(t *testing.T) {
	saves := storetest.New()
	for i := range 200 {
		g := gametest.ClassicWin(game.ID(strconv.Itoa(i)))
		if i%3 == 0 {
			g = gametest.Classic(g.ID, 4)
		}
		saves.Matches.Put(g, gametest.Noon.AddDate(0, 0, i-200))
	}
	oldest, _ := saves.Matches.Find("1")
	saves.Matches.Put(oldest, gametest.Noon)
	for _, finished := range []bool{false, true} {
		all := slices.DeleteFunc(storetest.All(saves.Matches), func(g game.Game) bool { return g.Over() != finished })
		for n := 1; n <= len(all); n += 11 {
			if got, more := saves.Matches.List(n, finished, gametest.Noon); !slices.EqualFunc(got, all[:n], game.Game.Same) || more != (n < len(all)) {
				t.Fatalf("the last %d are %v, with more: %t", n, got, more)
			}
		}
	}
	if last := storetest.All(saves.Matches)[198]; last.ID != "1" || last.PlayedAt != oldest.PlayedAt {
		t.Errorf("a look has moved a game: %+v is last but one", last)
	}
}

func TestAGameFromTheFutureIsListedWhereItWasPlayed(t *testing.T) {
	saves := storetest.New()
	for i, when := range []time.Time{gametest.Noon, gametest.Noon.AddDate(5, 0, 0), gametest.Noon.Add(time.Hour)} {
		saves.Matches.Put(gametest.ClassicWin(game.ID(strconv.Itoa(i))), when)
	}
	if got, _ := saves.Matches.List(3, true, gametest.Noon.AddDate(0, 0, 1)); got[0].ID != "2" || got[1].ID != "1" || got[1].PlayedAt != got[0].PlayedAt {
		t.Errorf("the list is %+v", got)
	}
}

func TestFreeingMakesRoomAndKeepsScoresStreaksAndWaitingGames(t *testing.T) {
	storage := &storetest.Limited{Memory: kv.Memory{}, Room: 1 << 20}
	saves := migrate.Open(storage, "/")
	waiting := gametest.Classic("waiting", 4)
	waiting.Vs = game.Remote
	saves.Matches.Put(waiting, gametest.Noon.AddDate(-1, 0, 0))
	for back := 70; back >= 0; back-- {
		saves.Hunts.Put(gametest.DayWon(gametest.Today.Add(-back)), gametest.Noon.AddDate(0, 0, -back))
		winMany(saves, strconv.Itoa(back)+"n", 3, gametest.Noon.AddDate(0, 0, -back))
	}
	file := backup.Write(saves)
	storage.Room = storage.Size()
	if winMany(saves, "unsaved", 2, gametest.Noon); !saves.Failing() {
		t.Fatal("the storage is not full")
	}

	if freed := saves.Free(gametest.Today.Add(-10).Time()); freed != 60*4 || saves.Failing() {
		t.Errorf("%d games are freed; troubles %q", freed, saves.Troubles())
	}
	again := migrate.Open(storage, "/")
	_, found, played := again.Hunts.Attempt(treasure.Daily, uint32(gametest.Today.Add(-70)))
	if left := storetest.All(again.Matches); len(left) != 11*3+2+1 || again.DailyLog().Streak(gametest.Today).Days != 71 || found || !played {
		t.Errorf("%d games are left, with a streak of %v", len(left), again.DailyLog().Streak(gametest.Today))
	}
	storetest.WantPlayed(t, again, 71*4+2)

	storage.Room *= 2
	storetest.Restore(t, again, file)
	if storetest.WantPlayed(t, again, 71*4+2); len(storetest.All(again.Matches)) != 71*3+2+1 {
		t.Errorf("the backup brings back %d games", len(storetest.All(again.Matches)))
	}
}

func TestADamagedPackIsSetAsideAndItsScoresStand(t *testing.T) {
	const key = storetest.Prefix + "tictactoe-pack/2026-12"
	storage := kv.Memory{}
	winMany(migrate.Open(storage, "/"), "g", 100, gametest.Noon)
	file := backup.Write(migrate.Open(storage, "/"))
	sound := storage[key]
	damaged := sound[:100] + sound[104:]
	if _, err := backup.Read(bytes.Replace(file, []byte(sound), []byte(damaged), 1)); err == nil {
		t.Error("a backup with that pack is accepted")
	}
	storage[key] = damaged
	saves := migrate.Open(storage, "/")
	storetest.All(saves.Matches)
	storetest.WantTrouble(t, saves, "damaged")
	storetest.Restore(t, saves, file)
	if storetest.WantPlayed(t, saves, 100); len(storetest.All(saves.Matches)) != 100 || storage[key+":damaged:1"] != damaged {
		t.Errorf("%d games are back", len(storetest.All(saves.Matches)))
	}
}

func TestTenYearsFitInHalfTheStorageAndAStartOpensNoPack(t *testing.T) {
	years := 10
	if testing.Short() {
		years = 1
	}
	storage := &watched{Memory: storetest.History(years*365, 5, 0)}
	t.Logf("%d years take %d characters", years, storage.Size())
	if storage.Size() > 100_000+years*240_000 { // For ten, that is half of five million.
		t.Errorf("%d years take %d characters", years, storage.Size())
	}
	saves := migrate.Open(storage, "/")
	saves.Matches.List(5, true, gametest.Noon)
	if streak := saves.DailyLog().Streak(gametest.Today); streak.Days != years*365 || saves.Scores().Played() != years*365*6 {
		t.Errorf("the streak is %v, and %d games count", streak, saves.Scores().Played())
	}
	if read := strings.Join(storage.read, " "); strings.Contains(read, "-pack/") {
		t.Errorf("it reads %s", read)
	}
	var indented bytes.Buffer
	_ = json.Indent(&indented, backup.Write(saves), "", "        ")
	other := storetest.New()
	storetest.Restore(t, other, indented.Bytes())
	storetest.WantPlayed(t, other, years*365*6)
}

func TestALostIndexOrLedgerIsMadeAgainFromThePacks(t *testing.T) {
	for _, name := range []string{"tictactoe-packs", "ledger"} {
		storage := kv.Memory{}
		winMany(migrate.Open(storage, "/"), "g", 70, gametest.Noon)
		storage[storetest.Prefix+name] = "{"
		saves := migrate.Open(storage, "/")
		saves.Sync("")
		if storetest.WantPlayed(t, saves, 70); len(storetest.All(saves.Matches)) != 70 {
			t.Errorf("without %s, %d games are listed", name, len(storetest.All(saves.Matches)))
		}
	}
}

func TestFreeingWorksThoughADamagedValueWaitsForRoom(t *testing.T) {
	storage := &storetest.Limited{Memory: kv.Memory{storetest.Prefix + "puzzle-log": strings.Repeat("{", 200)}, Room: 1 << 20}
	saves := migrate.Open(storage, "/")
	winMany(saves, "g", 50, gametest.Noon)
	storage.Room = storage.Size()
	saves.Puzzles.Get()
	if saves.Free(gametest.Noon.AddDate(1, 0, 0)); saves.Failing() || storage.Memory[storetest.Prefix+"puzzle-log:damaged:1"] == "" {
		t.Errorf("the troubles are %q", saves.Troubles())
	}
}

func TestAnEndingKeepsItsDateAndAnyCountLeavesRoomForMore(t *testing.T) {
	storage := kv.Memory{storetest.Prefix + "order:treasure": kv.Encode(3, math.MaxInt)}
	saves := migrate.Open(storage, "/")
	won := saves.Hunts.Put(gametest.DayWon(gametest.Today), gametest.Noon)
	won.ToBeat.Digs = 9
	saves.Hunts.Put(won, gametest.Noon.AddDate(-26, 0, 0))
	if got, _ := migrate.Open(storage, "/").Hunts.Find(won.ID); !got.Same(won) || got.PlayedAt != gametest.Noon.Unix() {
		t.Errorf("the hunt is %+v", got)
	}
}

func TestAFriendsGameThatCameFinishedCountsOnceItsStartIsRestored(t *testing.T) {
	start, end := gametest.Classic("g", 0, 3, 1, 4), gametest.ClassicWin("g")
	start.Vs, end.Vs, end.Scoring = game.Remote, game.Remote, game.Unscored
	old, fresh := storetest.New(), storetest.New()
	old.Matches.Put(start, gametest.Noon)
	fresh.Matches.Put(end, gametest.Noon)
	storetest.Restore(t, fresh, backup.Write(old))
	storetest.WantPlayed(t, fresh, 1)
}
