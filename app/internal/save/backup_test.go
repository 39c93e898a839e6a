package save

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"pgregory.net/rapid"
)

func TestEverySaveRoundTripsThroughStorageAndThroughAFile(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		storage := Memory{}
		store := Open(storage, "/")
		fill(t, store)
		file := store.Backup()
		if reloaded := Open(storage, "/").Backup(); !bytes.Equal(reloaded, file) {
			t.Fatalf("%s reloads as %s", file, reloaded)
		}
		other := Open(Memory{}, "/games/")
		for range 2 {
			if restore(t, other, file); !bytes.Equal(other.Backup(), file) {
				t.Fatalf("%s restores as %s", file, other.Backup())
			}
		}
	})
}

func TestRestoringSaysWhatItAddsAndTakesNothingAway(t *testing.T) {
	store := Open(Memory{}, "/")
	store.Matches.Put(classic("own", 8), noon)
	store.Players.Update(func(p *Players) { p[Second].Name = "Ben" })
	backup, _ := ReadBackup(fixture(t, "backup-v1"))
	if c := store.Preview(backup); c.PlayedAfter != 4 || c.Games != 7 || !slices.Equal(c.Names, []string{"Ada"}) || !c.Settings {
		t.Errorf("the changes are %+v", c)
	}
	wantPlayed(t, store, 0)
	if err := store.Restore(backup); err != nil || !lists(store.Matches, 8) || store.Players.Get()[Second].Name != "Ben" {
		t.Errorf("%v; games %v, players %v", err, store.Matches.List(), store.Players.Get())
	}
	if changes := store.Preview(backup); !changes.None() {
		t.Errorf("restoring again would change %+v", changes)
	}
}

func TestAGameFinishedElsewhereIsOneFinishedGame(t *testing.T) {
	a, b := Open(Memory{}, "/"), Open(Memory{}, "/")
	a.Matches.Put(classic("g", 0, 3), noon.Add(time.Hour))
	restore(t, b, a.Backup())
	b.Matches.Put(classicWin("g"), noon)
	restore(t, a, b.Backup())
	if games := a.Matches.List(); len(games) != 1 || !games[0].Over() {
		t.Errorf("the games are %+v", games)
	}
	wantPlayed(t, a, 1)
}

func TestAWinInTimeStandsAgainstAnyOtherAttempt(t *testing.T) {
	won, late, lost := dayWon(today), dayWon(today), dayWon(today)
	late.Late = true
	for lost.Moves, lost.Ending = lost.Moves[:len(lost.Moves)-1], (Ending{}); !lost.Over(); lost = ended(lost) {
		hunt, _ := lost.Hunt()
		treasureAt := won.Moves[len(won.Moves)-1]
		for square, tile := range slices.Backward(hunt.View().Tiles) {
			if tile.Diggable && square != treasureAt {
				lost.Moves = append(lost.Played(), square)
				break
			}
		}
	}
	for _, attempt := range []Game{late, lost} {
		a, b := Open(Memory{}, "/"), Open(Memory{}, "/")
		a.Hunts.Put(won, noon)
		b.Hunts.Put(attempt, noon.Add(time.Hour))
		fromA := a.Backup()
		restore(t, a, b.Backup())
		restore(t, b, fromA)
		for _, store := range []*Store{a, b} {
			streak, _ := store.DailyLog().Streak(today)
			if day, _ := store.Hunts.Find(won.ID); streak != 1 || !day.Same(won) || store.Tally(dailyCategory) != (Tally{Played: 1, Wins: [2]int{1}, OverPar: [6]int{1: 1}}) {
				t.Errorf("streak %d, day %+v, record %+v", streak, day, store.Tally(dailyCategory))
			}
		}
	}
}

func TestARestoreNeverClearsAScore(t *testing.T) {
	a, b, fresh := Open(storedFixture(t, "storage-v1"), "/"), Open(Memory{}, "/"), Open(Memory{}, "/")
	a.Matches.Put(classicWin("g"), noon)
	counted := a.Backup()
	restore(t, b, counted)
	b.Clear("classic/friend")
	restore(t, a, b.Backup())
	wantPlayed(t, a, 5)
	restore(t, fresh, b.Backup())
	wantPlayed(t, fresh, 3)
	restore(t, b, counted)
	wantPlayed(t, b, 5)
}

func TestARestoreIsAllOrNothing(t *testing.T) {
	backup, _ := ReadBackup(fixture(t, "backup-v1-rich"))
	whole := Open(Memory{}, "/")
	restore(t, whole, fixture(t, "backup-v1-rich"))
	for room := 300; ; room += 450 {
		storage := &limited{Memory{}, room}
		store := Open(storage, "/")
		store.Matches.Put(classicWin("own"), noon)
		store.Players.Update(func(p *Players) { p[First].Name = "Ben" })
		before := maps.Clone(storage.Memory)
		err := store.Restore(backup)
		if err == nil {
			wantPlayed(t, Open(storage, "/"), whole.played()+1)
			return
		}
		if wantPlayed(t, store, 1); !maps.Equal(storage.Memory, before) || !strings.Contains(err.Error(), "too full") {
			t.Fatalf("with room for %d: %v, leaving %v", room, err, storage.Memory)
		}
	}
}

func inUTF16(text string, order binary.AppendByteOrder) (file []byte) {
	for _, unit := range utf16.Encode([]rune(text)) {
		file = order.AppendUint16(file, unit)
	}
	return file
}

func resavedBackups(tb testing.TB) map[string][]byte {
	var tabbed bytes.Buffer
	if err := json.Indent(&tabbed, fixture(tb, "backup-v1"), "", "\t"); err != nil {
		tb.Fatal(err)
	}
	text := tabbed.String()
	return map[string][]byte{
		"tabs":             []byte(text),
		"CRLF":             []byte(strings.ReplaceAll(text, "\n", "\r\n")),
		"UTF-8 with a BOM": []byte("\ufeff" + text),
		"UTF-16LE":         inUTF16("\ufeff"+text, binary.LittleEndian),
		"UTF-16BE":         inUTF16("\ufeff"+text, binary.BigEndian),
		"UTF-16LE, no BOM": inUTF16(text, binary.LittleEndian),
		"UTF-16BE, no BOM": inUTF16(text, binary.BigEndian),
	}
}

func TestAnEditorDoesNotChangeABackupsData(t *testing.T) {
	want, _ := ReadBackup(fixture(t, "backup-v1"))
	for how, file := range resavedBackups(t) {
		if got, err := ReadBackup(file); err != nil || !bytes.Equal(got.store.Backup(), want.store.Backup()) {
			t.Errorf("%s: %v", how, err)
		}
	}
}

func TestABadBackupNamesItsCause(t *testing.T) {
	old := string(fixture(t, "backup-v1"))
	for version, sound := range map[string]string{"1": old, "2": string(Open(storedFixture(t, "storage-v1"), "/").Backup())} {
		edited := func(old, replacement string) string { return strings.Replace(sound, old, replacement, 1) }
		for cause, file := range map[string]string{
			"it is empty":                   " \n",
			"not a Nine Squares backup":     `{"version":1}`,
			"cut short":                     sound[:100],
			"not text":                      "\x89PNG\r\n",
			"limit of 5 MB":                 strings.Repeat(" ", MaxBackupBytes+1),
			"newer version":                 edited(`"version":`+version, `"version":3`),
			`part is missing`:               strings.NewReplacer(`"scores"`, `"scores2"`, `"values"`, `"values2"`).Replace(sound),
			"not a possible one":            edited(`"wins":[1`, `"wins":[-1`),
			"square 60 is taken":            edited(`"moves":[60,`, `"moves":[60,60,`),
			`numbers" holds the wrong kind`: edited(`"numbers":true`, `"numbers":"yes"`),
			"over 20 characters":            edited("Ada", strings.Repeat("Ada", 7)),
			"a null where a value belongs":  edited(`"moves":[4,0`, `"moves":[4,null`),
			"not beside one that is dug":    edited(`22,15,8`, `22,14,8`),
		} {
			if _, err := ReadBackup([]byte(file)); err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("version %s: got %v, want %q", version, err, cause)
			}
		}
	}
}

func FuzzBackup(f *testing.F) {
	for _, file := range resavedBackups(f) {
		f.Add(file)
	}
	f.Add(Open(storedFixture(f, "storage-v1"), "/").Backup())
	f.Fuzz(func(t *testing.T, file []byte) {
		if backup, err := ReadBackup(file); err == nil {
			store := Open(Memory{}, "/")
			if err := store.Restore(backup); err != nil {
				t.Fatal(err)
			}
			if again, err := ReadBackup(store.Backup()); err != nil || !store.Preview(again).None() {
				t.Errorf("%s became %s, %v", file, store.Backup(), err)
			}
		}
	})
}
