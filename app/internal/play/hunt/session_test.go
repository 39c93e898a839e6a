package hunt

import (
	"maps"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/store/backup"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/migrate"
	"github.com/ninesquares/ninesquares/app/internal/store/storetest"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

const (
	today    = treasure.Date(2026_12_24)
	wholeMap = 64
)

func openOn(date *treasure.Date, storage kv.Memory, seed uint64) *Session {
	return New(session.Deps{
		Store: migrate.Open(storage, "/"), Random: rand.New(rand.NewPCG(seed, 0)),
		Now: func() time.Time { return date.Time().Add(time.Hour) }, After: func(time.Duration, func()) {},
	})
}

func open(storage kv.Memory, seed uint64) *Session { return openOn(new(today), storage, seed) }

// digSafely makes up to n digs that hints would point to, without taking any.
func digSafely(s *Session, n int) {
	for hint, found := s.core.Position().Hint(); found && n > 0; hint, found = s.core.Position().Hint() {
		s.Press(hint.Square)
		n--
	}
}

func mustOpen(t *testing.T, s *Session, fragment string) {
	t.Helper()
	if err := s.OpenLink(fragment); err != nil {
		t.Fatal(err)
	}
}

func TestEveryDigIsThereAfterAReloadWhichWritesNothing(t *testing.T) {
	for _, mode := range treasure.Modes()[1:] {
		storage := kv.Memory{}
		s := open(storage, 1)
		for s.ChooseMode(mode); !s.Game().Over(); {
			digSafely(s, 1)
			before := maps.Clone(storage)
			if again := open(storage, 2); !again.Game().Same(s.Game()) || !maps.Equal(storage, before) {
				t.Fatalf("%+v reloads as %+v", s.Game(), again.Game())
			}
		}
	}
}

func TestALinkOrPlayAgainOffersAnUnfinishedHuntBack(t *testing.T) {
	for _, leave := range []func(*Session){(*Session).PlayAgain, func(s *Session) { mustOpen(t, s, "seed=7") }} {
		for digs, want := range map[int]bool{0: false, 1: true, 5: true, wholeMap: false} {
			s := open(kv.Memory{}, 1)
			s.ChooseMode(treasure.Large)
			digSafely(s, digs)
			left := s.Game()
			leave(s)
			if s.BringBack(); s.Game().Same(left) != want {
				t.Errorf("%+v left, %+v on show; want it brought back: %v", left, s.Game(), want)
			}
		}
	}
}

func TestAStaleTabNeverShortensAHunt(t *testing.T) {
	for _, mode := range treasure.Modes()[1:] {
		for name, press := range map[string]func(*Session){
			"dig": func(s *Session) { digSafely(s, 1) }, "share": func(s *Session) { s.Share() },
			"hint": (*Session).TakeHint, "flag": func(s *Session) { s.ToggleFlag(0) },
		} {
			storage := kv.Memory{}
			stale := open(storage, 1)
			stale.ChooseMode(mode)
			digSafely(stale, 1)
			other := open(storage, 2)
			digSafely(other, 3)
			other.PlayAgain()
			press(stale)
			if games := storetest.All(open(storage, 3).deps.Store.Hunts); len(games) != 1 || len(games[0].Moves) != 4 || stale.View().Digs != 4 {
				t.Errorf("%s, %s: the games are %+v", mode, name, games)
			}
		}
	}
}

func TestRestoringAnOlderBackupLosesNoDig(t *testing.T) {
	for _, mode := range treasure.Modes()[1:] {
		for digsBefore := range 2 {
			s := open(kv.Memory{}, 1)
			s.ChooseMode(mode)
			digSafely(s, digsBefore)
			read, _ := backup.Read(backup.Write(s.deps.Store))
			digSafely(s, 4-digsBefore)
			err := read.Restore(s.deps.Store, true)
			if s.Restored(); err != nil || s.View().Digs != 4 {
				t.Errorf("%s, backed up after %d digs: %d are left, %v", mode, digsBefore, s.View().Digs, err)
			}
		}
	}
}
