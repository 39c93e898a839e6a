package save

import (
	"maps"
	"testing"
)

func TestVersion2StorageAndBackupsOpenWhole(t *testing.T) {
	storage := storedFixture(t, "storage-v2")
	written := maps.Clone(storage)
	backup, err := ReadBackup(fixture(t, "backup-v2"))
	if err != nil {
		t.Fatal(err)
	}
	restored := Open(Memory{}, "/")
	if err := restored.Restore(backup); err != nil {
		t.Fatal(err)
	}
	for name, store := range map[string]*Store{"storage": Open(storage, "/"), "backup": restored} {
		// Writing the same backup again shows that no key and no field has been lost.
		if got, want := string(store.Backup()), string(fixture(t, "backup-v2")); got != want {
			t.Errorf("%s holds\n%s\nwant\n%s", name, got, want)
		}
		for category, want := range map[Category]int{"classic/friend": 1, "misere/friend": 0, "classic/elsewhere:ada": 1, "daily-small": 1} {
			if got := store.Tally(category).Played; got != want {
				t.Errorf("%s: %s has %d games, want %d", name, category, got, want)
			}
		}
		if store.Cleared("misere/friend") != 1 || store.Friend("ada").Name != "Ada" || len(store.Troubles()) > 0 {
			t.Errorf("%s lacks its cleared score or its friend, or reports %q", name, store.Troubles())
		}
	}
	if !maps.Equal(storage, written) {
		t.Error("reading changed the storage")
	}
}
