package migrate_test

import (
	"maps"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/backup"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/migrate"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/app/internal/store/storetest"
)

func TestVersion2StorageAndBackupsOpenWhole(t *testing.T) {
	storage := storetest.StoredFixture(t, "storage-v2")
	written := maps.Clone(storage)
	read, err := backup.Read(storetest.Fixture(t, "backup-v2"))
	if err != nil {
		t.Fatal(err)
	}
	restored := migrate.Open(kv.Memory{}, "/")
	if err := read.Restore(restored); err != nil {
		t.Fatal(err)
	}
	for name, saves := range map[string]*store.Store{"storage": migrate.Open(storage, "/"), "backup": restored} {
		// Writing the same backup again shows that no key and no field has been lost.
		if got, want := string(backup.Write(saves)), string(storetest.Fixture(t, "backup-v2")); got != want {
			t.Errorf("%s holds\n%s\nwant\n%s", name, got, want)
		}
		for category, want := range map[score.Category]int{"classic/friend": 1, "misere/friend": 0, "classic/elsewhere:ada": 1, "daily-small": 1} {
			if got := saves.Scores().Tally(category).Played; got != want {
				t.Errorf("%s: %s has %d games, want %d", name, category, got, want)
			}
		}
		if saves.Scores().Hidden("misere/friend") != 1 || saves.RemotePlayer("ada").Name != "Ada" || len(saves.Troubles()) > 0 {
			t.Errorf("%s lacks its cleared score or its friend, or reports %q", name, saves.Troubles())
		}
	}
	if !maps.Equal(storage, written) {
		t.Error("reading changed the storage")
	}
}
