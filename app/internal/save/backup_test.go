package save

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"

	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func TestEverySaveRoundTripsThroughStorageAndThroughAFile(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		storage := Memory{}
		store := Open(storage, "/")
		fill(t, store)
		file := store.Backup().File()
		if reloaded := Open(storage, "/").Backup().File(); !bytes.Equal(reloaded, file) {
			t.Fatalf("%s reloads as %s", file, reloaded)
		}
		other := Open(Memory{}, "/games/")
		for range 2 {
			backup, err := ReadBackup(file)
			if err != nil {
				t.Fatal(err)
			}
			other.Restore(backup)
			if restored := other.Backup().File(); !bytes.Equal(restored, file) {
				t.Fatalf("%s restores as %s", file, restored)
			}
		}
	})
}

func TestRestoringSaysWhatChangesAndKeepsUnfinishedGames(t *testing.T) {
	store := Open(Memory{}, "/")
	store.Matches.Update(func(s *Shelf[Match]) { s.Put(classic(77, 8)) })
	backup, _ := ReadBackup(backupFixture(t))
	if changes := strings.Join(store.Backup().Changes(backup), "\n"); !strings.Contains(changes, "from 0 to ") || !strings.Contains(changes, "Ada") {
		t.Errorf("the changes are %q", changes)
	}
	store.Restore(backup)
	if aside := store.Matches.Get().Aside; aside[0].ID != 77 {
		t.Errorf("set aside: %v", aside)
	}
	if changes := store.Backup().Changes(backup); changes != nil {
		t.Errorf("restoring again would change %q", changes)
	}
}

func TestARestoreTakesAWinBackUntilItIsWonAgain(t *testing.T) {
	storage, won := Memory{}, classic(1, 0, 3, 1, 4, 2)
	store, other := Open(storage, "/"), Open(storage, "/")
	backup := store.Backup()
	other.CountMatch(won, tictactoe.X)
	for want, act := range []func(){func() { store.Restore(backup) }, func() { store.CountMatch(won, tictactoe.X) }} {
		act()
		other.Refresh()
		if played := Open(storage, "/").Scores.Get().Tally(won.Setup).Played(); played != want {
			t.Errorf("%d games are counted, want %d", played, want)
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
	if err := json.Indent(&tabbed, backupFixture(tb), "", "\t"); err != nil {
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
	want, _ := ReadBackup(backupFixture(t))
	for how, file := range resavedBackups(t) {
		if got, err := ReadBackup(file); err != nil || !bytes.Equal(got.File(), want.File()) {
			t.Errorf("%s: %v, %s", how, err, got.File())
		}
	}
}

func TestABadBackupNamesItsCause(t *testing.T) {
	sound, _ := ReadBackup(backupFixture(t))
	edited := func(old, replacement string) string {
		return strings.Replace(string(sound.File()), old, replacement, 1)
	}
	for cause, file := range map[string]string{
		"it is empty":                  " \n",
		"not a Nine Squares backup":    `{"version":1}`,
		"cut short":                    string(sound.File()[:100]),
		"not text":                     "\x89PNG\r\n",
		"limit of 5 MB":                strings.Repeat(" ", MaxBackupBytes+1),
		"newer version":                edited(`"version":1`, `"version":2`),
		`"scores" part is missing`:     edited(`"scores"`, `"scores2"`),
		"not a possible one":           edited(`"wins":[`, `"wins":[-`),
		"square 4 is taken":            edited(`"moves":[4,`, `"moves":[4,4,`),
		`cannot hold this string`:      edited(`"numbers":true`, `"numbers":"yes"`),
		"over 20 characters":           edited("Ada", strings.Repeat("Ada", 7)),
		"a null where a value belongs": edited(`"moves":[4,0`, `"moves":[4,null`),
	} {
		if _, err := ReadBackup([]byte(file)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func FuzzBackup(f *testing.F) {
	for _, file := range resavedBackups(f) {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if backup, err := ReadBackup(file); err == nil {
			if again, err := ReadBackup(backup.File()); err != nil || !bytes.Equal(again.File(), backup.File()) {
				t.Errorf("%s became %s, %v", backup.File(), again.File(), err)
			}
		}
	})
}
