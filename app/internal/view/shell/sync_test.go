package shell

import (
	"maps"
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/store/backup"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

func newTab(storage kv.Storage) *shell {
	noon := func() time.Time { return time.Date(2026, time.December, 24, 12, 0, 0, 0, time.UTC) }
	return &shell{Page: matchPage, services: newServices("/", storage, noon)}
}

func winTodaysMap(s *shell) {
	hunt := s.hunt()
	hunt.ChooseMode(treasure.Daily)
	for !hunt.Game().Over() {
		hunt.TakeHint()
		hint, _ := hunt.Hint()
		hunt.Press(hint.Square)
	}
}

func TestTheStreakFollowsARestore(t *testing.T) {
	here, elsewhere := newTab(kv.Memory{}), newTab(kv.Memory{})
	winTodaysMap(elsewhere)
	read, err := backup.Read(backup.Write(elsewhere.store))
	if err != nil {
		t.Fatal(err)
	}
	if err := read.Restore(here.store, true); err != nil {
		t.Fatal(err)
	}
	here.restored()
	if here.streak != 1 {
		t.Errorf("the streak is %d, want 1", here.streak)
	}
}

func TestTheStreakIsWorkedOutOnlyWhenAHuntChanges(t *testing.T) {
	storage := kv.Memory{}
	here := newTab(storage)
	winTodaysMap(newTab(storage))
	here.sync("ninesquares:/:settings")
	here.sync("ninesquares:/other/:treasure/daily-20261224")
	if here.streak != 0 {
		t.Error("a key of no hunt had the maps read")
	}
	for key := range maps.Clone(storage) {
		here.sync(key)
	}
	if here.streak != 1 {
		t.Errorf("the streak is %d, want 1", here.streak)
	}
}
