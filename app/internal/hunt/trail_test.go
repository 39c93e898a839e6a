package hunt

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

const today = treasure.Date(2026_12_24)

func openOn(date *treasure.Date, storage save.Memory, seed uint64) *Trail {
	return New(Needs{Store: save.Open(storage, "/"), Random: rand.New(rand.NewPCG(seed, 0)), Today: func() treasure.Date { return *date }})
}

func open(storage save.Memory, seed uint64) *Trail { return openOn(new(today), storage, seed) }

// digSafely makes up to n digs that hints would point to, without taking any.
func digSafely(trail *Trail, n int) {
	for hint, found := trail.game.Hint(); found && n > 0 && !trail.Flagged(hint.Square); hint, found = trail.game.Hint() {
		trail.Press(hint.Square)
		n--
	}
}

func TestAnySequenceOfEventsKeepsTheMapAndCountsEachHuntOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		storage, reloads := save.Memory{}, uint64(0)
		trail := open(storage, reloads)
		links, played := []string{"seed=123&moves=0", "mode=daily&date=2026-12-01"}, map[treasure.Mode]int{}
		watch := func(dig func()) {
			before := trail.game.Outcome()
			if dig(); before != trail.game.Outcome() && !trail.Practising() {
				played[trail.Mode()]++
			}
		}
		squares := rapid.Map(rapid.IntRange(-1, 64), func(n int) treasure.Square { return treasure.Square(n) })
		t.Repeat(map[string]func(*rapid.T){
			"": func(t *rapid.T) {
				links = append(links, trail.Link())
				if finds := trail.needs.Store.Scores.Get().Hunts[trail.Mode()]; finds.Played != played[trail.Mode()] {
					t.Fatalf("the record is %+v after %d hunts", finds, played[trail.Mode()])
				}
				reloads++
				if again := open(storage, reloads); again.Link() != trail.Link() || !reflect.DeepEqual(again.View(), trail.View()) {
					t.Fatalf("a reload turns %s into %s", trail.Link(), again.Link())
				}
			},
			"dig":          func(t *rapid.T) { watch(func() { trail.Press(squares.Draw(t, "square")) }) },
			"dig safely":   func(t *rapid.T) { watch(func() { digSafely(trail, rapid.IntRange(1, 30).Draw(t, "digs")) }) },
			"flag":         func(t *rapid.T) { trail.ToggleFlag(squares.Draw(t, "square")) },
			"mode":         func(t *rapid.T) { trail.ChooseMode(rapid.SampledFrom(treasure.Modes()).Draw(t, "mode")) },
			"hint":         func(*rapid.T) { trail.TakeHint() },
			"day before":   func(*rapid.T) { trail.TurnDays(-1) },
			"retry":        func(*rapid.T) { trail.Retry() },
			"end practice": func(*rapid.T) { trail.EndPractice() },
			"play again":   func(*rapid.T) { trail.PlayAgain() },
			"reload":       func(*rapid.T) { trail = open(storage, reloads) },
			"bring back":   func(*rapid.T) { trail.BringBack() },
			"link": func(t *rapid.T) {
				if err := trail.OpenLink(rapid.SampledFrom(links).Draw(t, "link")); err != nil {
					t.Fatal(err)
				}
			},
		})
	})
}

func TestALinkSetsAnUnfinishedHuntAside(t *testing.T) {
	trail := open(save.Memory{}, 1)
	for _, link := range []string{"seed=123&moves=0", "seed=7"} {
		if err := trail.OpenLink(link); err != nil {
			t.Fatal(err)
		}
	}
	trail.BringBack()
	if _, offered := trail.Aside(); offered || trail.Link() != "mode=classic&seed=123&moves=0" {
		t.Errorf("on show: %s; another offered: %v", trail.Link(), offered)
	}
}

func TestPlayAgainSetsOnlyALongUnfinishedHuntAside(t *testing.T) {
	for digs, want := range map[int]bool{1: false, longHunt - 1: false, longHunt: true, 64: false} {
		trail := open(save.Memory{}, 1)
		trail.ChooseMode(treasure.Large)
		digSafely(trail, digs)
		left := trail.Link()
		trail.PlayAgain()
		if trail.BringBack(); (trail.Link() == left) != want {
			t.Errorf("%s left, %s on show; want it brought back: %v", left, trail.Link(), want)
		}
	}
}

func TestATabFollowsTheSameHuntInAnother(t *testing.T) {
	for _, mode := range treasure.Modes()[1:] {
		storage := save.Memory{}
		one := open(storage, 1)
		one.ChooseMode(mode)
		digSafely(one, 1)
		digSafely(open(storage, 2), 2)
		one.needs.Store.Refresh()
		one.Refresh()
		if one.Link(); open(storage, 3).View().Digs != 3 {
			t.Errorf("%s: sharing from the first tab lost the second's digs", mode)
		}
	}
}

func TestRestoringAnOlderBackupLosesNoDig(t *testing.T) {
	for _, mode := range treasure.Modes()[1:] {
		for digsBefore := range 2 {
			trail := open(save.Memory{}, 1)
			trail.ChooseMode(mode)
			digSafely(trail, digsBefore)
			backup, err := save.ReadBackup(trail.needs.Store.Backup().File())
			digSafely(trail, 4-digsBefore)
			trail.needs.Store.Restore(backup)
			trail.Reload()
			if trail.BringBack(); err != nil || trail.View().Digs != 4 {
				t.Errorf("%s, backed up after %d digs: %d are left, %v", mode, digsBefore, trail.View().Digs, err)
			}
		}
	}
}
