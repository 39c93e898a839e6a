package shell

import (
	"maps"
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

func newTab(storage save.Storage) *shell {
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
	here, elsewhere := newTab(save.Memory{}), newTab(save.Memory{})
	winTodaysMap(elsewhere)
	backup, err := save.ReadBackup(elsewhere.store.Backup())
	if err != nil {
		t.Fatal(err)
	}
	if err := here.store.Restore(backup); err != nil {
		t.Fatal(err)
	}
	here.restored()
	if here.streak != 1 {
		t.Errorf("the streak is %d, want 1", here.streak)
	}
}

func TestTheStreakIsWorkedOutOnlyWhenAHuntChanges(t *testing.T) {
	storage := save.Memory{}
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
