package backup_test

import (
	"bytes"
	"encoding/json"
	"maps"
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
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/app/internal/store/storetest"
	"pgregory.net/rapid"
)

func TestEverySaveRoundTripsThroughStorageAndThroughAFile(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		storage := kv.Memory{}
		saves := migrate.Open(storage, "/")
		fill(t, saves)
		file := backup.Write(saves)
		if reloaded := backup.Write(migrate.Open(storage, "/")); !bytes.Equal(reloaded, file) {
			t.Fatalf("%s reloads as %s", file, reloaded)
		}
		other := migrate.Open(kv.Memory{}, "/games/")
		for range 2 {
			if storetest.Restore(t, other, file); !bytes.Equal(backup.Write(other), file) {
				t.Fatalf("%s restores as %s", file, backup.Write(other))
			}
		}
	})
}

func TestRestoringSaysWhatItAddsAndTakesNothingAway(t *testing.T) {
	saves := storetest.New()
	saves.Matches.Put(gametest.Classic("own", 8), gametest.Noon)
	saves.Players.Update(func(p *game.Players) { p[game.Second].Name = "Ben" })
	read, _ := backup.Read(storetest.Fixture(t, "backup-v1"))
	if c := read.Preview(saves, true); c.PlayedAfter != 4 || c.Games != 7 || !slices.Equal(c.Names, []string{"Ada"}) || !c.Settings {
		t.Errorf("the changes are %+v", c)
	}
	storetest.WantPlayed(t, saves, 0)
	if err := read.Restore(saves, true); err != nil || !storetest.Lists(saves.Matches, 8) || saves.Players.Get()[game.Second].Name != "Ben" {
		t.Errorf("%v; games %v, players %v", err, storetest.All(saves.Matches), saves.Players.Get())
	}
	if changes := read.Preview(saves, true); !changes.None() {
		t.Errorf("restoring again would change %+v", changes)
	}
}

func TestAGameFinishedElsewhereIsOneFinishedGame(t *testing.T) {
	a, b := storetest.New(), storetest.New()
	a.Matches.Put(gametest.Classic("g", 0, 3), gametest.Noon.Add(time.Hour))
	storetest.Restore(t, b, backup.Write(a))
	b.Matches.Put(gametest.ClassicWin("g"), gametest.Noon)
	storetest.Restore(t, a, backup.Write(b))
	if games := storetest.All(a.Matches); len(games) != 1 || !games[0].Over() {
		t.Errorf("the games are %+v", games)
	}
	storetest.WantPlayed(t, a, 1)
}

func TestAWinInTimeStandsAgainstAnyOtherAttempt(t *testing.T) {
	won, late, lost := gametest.DayWon(gametest.Today), gametest.DayWon(gametest.Today), gametest.DayWon(gametest.Today)
	late.Late = true
	for lost.Moves, lost.Ending = lost.Moves[:len(lost.Moves)-1], (game.Ending{}); !lost.Over(); lost = gametest.Ended(lost) {
		hunt, _ := lost.Hunt()
		treasureAt := won.Moves[len(won.Moves)-1]
		for square, tile := range slices.Backward(hunt.View().Tiles) {
			if tile.Diggable && square != treasureAt {
				lost.Moves = append(lost.Played(), square)
				break
			}
		}
	}
	for _, attempt := range []game.Game{late, lost} {
		a, b := storetest.New(), storetest.New()
		a.Hunts.Put(won, gametest.Noon)
		b.Hunts.Put(attempt, gametest.Noon.Add(time.Hour))
		fromA := backup.Write(a)
		storetest.Restore(t, a, backup.Write(b))
		storetest.Restore(t, b, fromA)
		for _, saves := range []*store.Store{a, b} {
			streak := saves.DailyLog().Streak(gametest.Today)
			if day, _ := saves.Hunts.Find(won.ID); streak.Days != 1 || !day.Same(won) || saves.Scores().Tally("daily") != (score.Tally{Played: 1, Wins: [2]int{1}, OverPar: [6]int{1: 1}, Unaided: 1}) {
				t.Errorf("streak %v, day %+v, record %+v", streak, day, saves.Scores().Tally("daily"))
			}
		}
	}
}

func TestARestoreNeverClearsAScore(t *testing.T) {
	a, b, fresh := migrate.Open(storetest.StoredFixture(t, "storage-v1"), "/"), storetest.New(), storetest.New()
	a.Matches.Put(gametest.ClassicWin("g"), gametest.Noon)
	counted := backup.Write(a)
	storetest.Restore(t, b, counted)
	b.Clear("classic/friend")
	storetest.Restore(t, a, backup.Write(b))
	storetest.WantPlayed(t, a, 5)
	storetest.Restore(t, fresh, backup.Write(b))
	storetest.WantPlayed(t, fresh, 3)
	storetest.Restore(t, b, counted)
	storetest.WantPlayed(t, b, 5)
}

func TestARestoreIsAllOrNothing(t *testing.T) {
	read, _ := backup.Read(storetest.Fixture(t, "backup-v1-rich"))
	whole := storetest.New()
	storetest.Restore(t, whole, storetest.Fixture(t, "backup-v1-rich"))
	for room := 300; ; room += 450 {
		storage := &storetest.Limited{Memory: kv.Memory{}, Room: room}
		saves := migrate.Open(storage, "/")
		saves.Matches.Put(gametest.ClassicWin("own"), gametest.Noon)
		saves.Players.Update(func(p *game.Players) { p[game.First].Name = "Ben" })
		before := maps.Clone(storage.Memory)
		err := read.Restore(saves, true)
		if err == nil {
			storetest.WantPlayed(t, migrate.Open(storage, "/"), whole.Scores().Played()+1)
			return
		}
		if storetest.WantPlayed(t, saves, 1); !maps.Equal(storage.Memory, before) || !strings.Contains(err.Error(), "too full") {
			t.Fatalf("with room for %d: %v, leaving %v", room, err, storage.Memory)
		}
	}
}

func resavedBackups(tb testing.TB) map[string][]byte {
	var tabbed bytes.Buffer
	if err := json.Indent(&tabbed, storetest.Fixture(tb, "backup-v1"), "", "\t"); err != nil {
		tb.Fatal(err)
	}
	text := tabbed.String()
	return map[string][]byte{
		"tabs": []byte(text),
		"CRLF": []byte(strings.ReplaceAll(text, "\n", "\r\n")),
	}
}

func TestAnEditorDoesNotChangeABackupsData(t *testing.T) {
	want, _ := backup.Read(storetest.Fixture(t, "backup-v1"))
	for how, file := range resavedBackups(t) {
		if got, err := backup.Read(file); err != nil || !bytes.Equal(restored(t, got), restored(t, want)) {
			t.Errorf("%s: %v", how, err)
		}
	}
}

func TestABadBackupNamesItsCause(t *testing.T) {
	old := string(storetest.Fixture(t, "backup-v1"))
	for version, sound := range map[string]string{"1": old, "3": string(backup.Write(migrate.Open(storetest.StoredFixture(t, "storage-v1"), "/")))} {
		edited := func(old, replacement string) string { return strings.Replace(sound, old, replacement, 1) }
		for cause, file := range map[string]string{
			"it is empty":                  " \n",
			"not a Nine Squares backup":    `{"version":1}`,
			"cut short":                    sound[:100],
			"not text":                     "PNG\r\n\x00",
			"limit of 100 MB":              strings.Repeat(" ", backup.MaxBytes+1),
			"newer version":                edited(`"version":`+version, `"version":4`),
			`part is missing`:              strings.NewReplacer(`"scores"`, `"scores2"`, `"values"`, `"values2"`).Replace(sound),
			"not a possible one":           edited(`"wins":[1`, `"wins":[-1`),
			"square 60 is taken":           edited(`"moves":[60,`, `"moves":[60,60,`),
			`theme" holds the wrong kind`:  edited(`"theme":"dark"`, `"theme":1`),
			`"settings" part is damaged`:   edited(`"numbers":true`, `"numbers":"yes"`),
			`part is damaged`:              edited(`"moves":[4,0`, `"moves":[4,"0"`),
			"over 20 characters":           edited("Ada", strings.Repeat("Ada", 7)),
			"a null where a value belongs": edited(`"moves":[4,0`, `"moves":[4,null`),
			"not beside one that is dug":   edited(`22,15,8`, `22,14,8`),
		} {
			if _, err := backup.Read([]byte(file)); err == nil || !strings.Contains(err.Error(), cause) || strings.Contains(err.Error(), `""`) {
				t.Errorf("version %s: got %v, want %q", version, err, cause)
			}
		}
	}
}

func FuzzBackup(f *testing.F) {
	for _, file := range resavedBackups(f) {
		f.Add(file)
	}
	f.Add(backup.Write(migrate.Open(storetest.StoredFixture(f, "storage-v1"), "/")))
	f.Fuzz(func(t *testing.T, file []byte) {
		if read, err := backup.Read(file); err == nil {
			saves := storetest.New()
			if err := read.Restore(saves, true); err != nil {
				t.Fatal(err)
			}
			if again, err := backup.Read(backup.Write(saves)); err != nil || !again.Preview(saves, true).None() {
				t.Errorf("%s became %s, %v", file, backup.Write(saves), err)
			}
		}
	})
}

// fill plays a little of everything into a store.
func fill(t *rapid.T, saves *store.Store) {
	saves.Players.Update(func(p *game.Players) {
		p[game.Second] = game.Person{Name: game.ClipName(rapid.String().Draw(t, "name")), Character: "owl"}
	})
	for i, g := range rapid.SliceOfN(gametest.Matches, 0, 6).Draw(t, "matches") {
		g.ID = game.DerivedID(strconv.Itoa(i))
		saves.Matches.Put(g, gametest.Noon)
	}
	for i, g := range rapid.SliceOfN(gametest.Hunts, 0, 3).Draw(t, "hunts") {
		g.ID = game.DerivedID(strconv.Itoa(i))
		saves.Hunts.Put(g, gametest.Noon)
	}
	saves.Settings.Update(func(s *store.Settings) { s.Numbers.On = rapid.Bool().Draw(t, "numbers") })
}

// restored returns what a new device holds after a restore.
func restored(t *testing.T, b backup.Backup) []byte {
	saves := storetest.New()
	if err := b.Restore(saves, true); err != nil {
		t.Fatal(err)
	}
	return backup.Write(saves)
}
