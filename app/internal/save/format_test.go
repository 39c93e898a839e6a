package save

import (
	"bytes"
	"encoding/json"
	"os"
	"reflect"
	"testing"
)

// The fixtures are what a release really wrote. Never edit one: add another for a new version.

func fixture(tb testing.TB, name string) []byte {
	tb.Helper()
	file, err := os.ReadFile("testdata/" + name)
	if err != nil {
		tb.Fatal(err)
	}
	return file
}

func backupFixture(tb testing.TB) []byte { return fixture(tb, "backup-v1.json") }

func storedFixture(tb testing.TB) Memory {
	tb.Helper()
	var storage Memory
	if err := json.Unmarshal(fixture(tb, "storage-v1.json"), &storage); err != nil {
		tb.Fatal(err)
	}
	return storage
}

func TestVersion1OpensWhole(t *testing.T) {
	backup, err := ReadBackup(backupFixture(t))
	if err != nil {
		t.Fatal(err)
	}
	var written, read any
	if err := json.Unmarshal(backupFixture(t), &written); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(backup.File(), &read); err != nil || !reflect.DeepEqual(read, written) {
		t.Errorf("the backup opens as %s, %v", backup.File(), err)
	}
	store := Open(storedFixture(t), "/")
	if stored := store.Backup().File(); !bytes.Equal(stored, backup.File()) || store.Troubles() != nil {
		t.Errorf("the storage opens as %s, with troubles %q", stored, store.Troubles())
	}
}
