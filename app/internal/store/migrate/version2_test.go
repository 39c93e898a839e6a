package migrate_test

import (
	"encoding/json"
	"fmt"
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
	"github.com/ninesquares/ninesquares/engine/tictactoe"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// wantVersion2Whole reads version 2's keys without the code under test, and looks for each game in them.
func wantVersion2Whole(t *testing.T, saves *store.Store, stored kv.Memory) {
	t.Helper()
	for key, text := range stored {
		folder, id, isGame := strings.Cut(strings.TrimPrefix(key, storetest.Prefix), "/")
		games := map[string]*store.SavedGames{"tictactoe": saves.Matches, "treasure": saves.Hunts}[folder]
		if !isGame || games == nil {
			continue
		}
		var old struct {
			Data struct {
				game.Setup
				Lines []struct {
					Moves, Flags, Hinted            []int
					Undone, Sent, TakeBacks, ToBeat int
					Result, As, With                string
					Resigned                        bool
					Request                         game.Request
					At                              int64
				}
			}
		}
		if err := json.Unmarshal([]byte(text), &old); err != nil {
			t.Fatal(err)
		}
		for _, line := range old.Data.Lines {
			if line.Moves == nil || old.Data.Vs == game.Remote && len(old.Data.Lines) > 1 && line.Undone > 0 {
				continue // An empty board, or moves that both players took back.
			}
			g := games.CatchUp(game.Game{ID: game.ID(id), Branch: game.Branch{Moves: line.Moves}})
			got := fmt.Sprint(g.Setup, g.Moves, g.Flags, g.DigsBeforeHints, g.Undone, g.Sent, g.TakeBacks, g.ToBeat.Digs, g.Result, g.SelfID, g.PeerID, g.Conceded(), g.Request, g.PlayedAt)
			want := fmt.Sprint(old.Data.Setup, line.Moves, line.Flags, line.Hinted, line.Undone, line.Sent, line.TakeBacks, line.ToBeat, line.Result, line.As, line.With, line.Resigned, line.Request, line.At/1000)
			if got != want {
				t.Errorf("%s is\n%s\nwant\n%s", key, got, want)
			}
		}
	}
	if troubles := saves.Troubles(); troubles != nil {
		t.Errorf("the troubles are %q", troubles)
	}
}

// waysIn returns stores that have come by a fixture in each way that a player can.
func waysIn(t *testing.T, name string) map[string]*store.Store {
	restored, again, storage := storetest.New(), storetest.New(), storetest.StoredFixture(t, "storage-"+name)
	storetest.Restore(t, restored, storetest.Fixture(t, "backup-"+name))
	first := migrate.Open(storage, "/")
	storetest.Restore(t, again, backup.Write(first))
	storetest.Restore(t, again, storetest.Fixture(t, "backup-"+name))
	return map[string]*store.Store{"storage": first, "second start": migrate.Open(storage, "/"), "backup": restored, "both": again}
}

func TestVersion2OpensWhole(t *testing.T) {
	for way, saves := range waysIn(t, "v2") {
		wantVersion2Whole(t, saves, storetest.StoredFixture(t, "storage-v2"))
		for category, want := range map[score.Category]int{"classic/friend": 1, "misere/friend": 0, "classic/elsewhere:ada": 1, "daily-small": 1} {
			if got := saves.Scores().Tally(category).Played; got != want {
				t.Errorf("%s: %s has %d games, want %d", way, category, got, want)
			}
		}
		reviewed, _ := saves.Matches.Find("2fotwhtzcy")
		if saves.Scores().Hidden("misere/friend") != 1 || saves.RemotePlayer("ada").Name != "Ada" || len(saves.Review(reviewed)) != 5 {
			t.Errorf("%s lacks its cleared score, its friend or its review", way)
		}
	}
}

// wantRichRecords holds a store to what the page of version 2 showed in records-v2-rich.txt.
func wantRichRecords(t *testing.T, way string, saves *store.Store) {
	t.Helper()
	const today = treasure.Date(2026_12_30)
	four, _ := tictactoe.Lookup("four")
	book, log := saves.Scores(), saves.DailyLog()
	got := fmt.Sprint(
		saves.Score(gametest.Classic("")).Wins, book.Played(), book.Hidden("misere/friend"), book.Tally("small").Hinted, book.Tally("daily-small").Unaided,
		log.Streak(today).Days, log.BestStreak(today), saves.Solved(four, 1), len(saves.Puzzles.Get().Revealed), saves.DuePuzzle(four, today.Time()) != nil,
	)
	if want := "[114 57] 292 2 1 57 20 38 1 1 true"; got != want {
		t.Errorf("%s has %s, want %s", way, got, want)
	}
}

func TestALongHistoryOfVersion2OpensWhole(t *testing.T) {
	for way, saves := range waysIn(t, "v2-rich") {
		wantVersion2Whole(t, saves, storetest.StoredFixture(t, "storage-v2-rich"))
		wantRichRecords(t, way, saves)
	}
}

func TestOlderVersionsOpenWholeInAFullStorage(t *testing.T) {
	for _, name := range []string{"v1-rich", "v2", "v2-rich"} {
		want := migrate.Open(storetest.StoredFixture(t, "storage-"+name), "/")
		for _, spare := range []int{0, 300, 3000} {
			storage := &storetest.Limited{Memory: storetest.StoredFixture(t, "storage-"+name)}
			storage.Room = storage.Size() + spare
			for range 2 {
				saves := migrate.Open(storage, "/")
				if got := storetest.All(saves.Matches); !slices.EqualFunc(got, storetest.All(want.Matches), game.Game.Same) || saves.Scores().Played() != want.Scores().Played() {
					t.Errorf("%s with room for %d more has %d games, of which %d count", name, spare, len(got), saves.Scores().Played())
				}
				if name == "v2-rich" && saves.Failing() {
					t.Errorf("%s takes less room now, yet it is not saved with room for %d more", name, spare)
				}
			}
		}
	}
}

func TestAVersion2TabPlaysOnBesideThisOne(t *testing.T) {
	const key = storetest.Prefix + "tictactoe/g"
	storage := kv.Memory{}
	saves := migrate.Open(storage, "/")
	for i, line := range []string{`"moves":[0,3,1]`, `"moves":[0,3,1],"undone":1`, `"moves":[0,3,1,4,2],"result":"first"`} {
		storage[key] = `{"version":2,"data":{"variant":"classic","vs":"friend","lines":[{` + line + `,"at":1}]}}`
		saves.Sync(key)
		g, _ := migrate.Open(storage, "/").Matches.Find("g")
		if want := []int{3, 2, 5}[i]; len(g.Played()) != want || storage[key] != "" {
			t.Errorf("after %s the game is %+v", line, g)
		}
	}
	storetest.WantPlayed(t, saves, 1)
}

func TestADayPlayedAgainInAVersion2TabIsPractice(t *testing.T) {
	storage := kv.Memory{}
	saves := migrate.Open(storage, "/")
	won := gametest.DayWon(gametest.Today)
	lost := won
	lost.Moves, lost.Ending = game.Moves{48}, game.Ending{Result: game.HuntLost}
	saves.Hunts.Put(lost, gametest.Noon)
	storage[storetest.Prefix+"treasure/"+string(won.ID)] = kv.Encode(2, won.History())
	if saves.Sync(""); saves.DailyLog().Day(gametest.Today) != score.Lost || !storetest.Lists(saves.Hunts, won.Moves...) {
		t.Errorf("the hunts are %+v", storetest.All(saves.Hunts))
	}
}
