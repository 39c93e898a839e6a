package hunt

import (
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

const wholeMap = 64

func wantStreaks(t *testing.T, trail *Trail, current, best int) {
	t.Helper()
	if gotCurrent, gotBest := trail.needs.Store.Diary.Get().Streaks(trail.Today()); gotCurrent != current || gotBest != best {
		t.Errorf("on %v the streak is %d and the best %d, want %d and %d", trail.Today(), gotCurrent, gotBest, current, best)
	}
}

func TestAStreakCountsDaysWonOnTheirDay(t *testing.T) {
	date := today
	trail := openOn(&date, save.Memory{}, 1)
	for range 2 {
		trail.ChooseMode(treasure.Daily)
		digSafely(trail, wholeMap)
		date = date.Add(1)
	}
	wantStreaks(t, trail, 2, 2)
	date = date.Add(1)
	wantStreaks(t, trail, 0, 2)
	trail.openDay(date.Add(-1))
	digSafely(trail, wholeMap)
	trail.TurnDays(1)
	digSafely(trail, wholeMap)
	wantStreaks(t, trail, 1, 2)
}

func TestAHuntThatRunsPastMidnightStillCounts(t *testing.T) {
	date := today
	trail := openOn(&date, save.Memory{}, 1)
	trail.ChooseMode(treasure.Daily)
	digSafely(trail, 2)
	date = date.Add(1)
	trail.Refresh()
	digSafely(trail, wholeMap)
	trail.Refresh()
	wantStreaks(t, trail, 1, 1)
	if shown, _ := trail.Date(); shown != today {
		t.Errorf("the result gave way to the map of %v", shown)
	}
}

func TestTheNextMorningOpensOnTheNewMap(t *testing.T) {
	storage := save.Memory{}
	trail := open(storage, 1)
	trail.ChooseMode(treasure.Daily)
	digSafely(trail, wholeMap)
	if shown, _ := openOn(new(today.Add(1)), storage, 2).Date(); shown != today.Add(1) {
		t.Errorf("it opens on %v", shown)
	}
}

func TestOnlyTheFirstAttemptCountsInAnyTab(t *testing.T) {
	storage := save.Memory{}
	one, two := open(storage, 1), open(storage, 2)
	one.ChooseMode(treasure.Daily)
	two.ChooseMode(treasure.Daily)
	one.TakeHint()
	one.TakeHint()
	digSafely(one, wholeMap)
	digSafely(two, 1)
	two.Retry()
	digSafely(two, wholeMap)
	two.ChooseMode(treasure.Daily)
	if finds := two.needs.Store.Scores.Get().Hunts[treasure.Daily]; finds != (save.Finds{Played: 1, Won: 1, OverPar: [6]int{1: 1}}) || two.Hints() != 1 {
		t.Errorf("the record is %+v, with %d hints", finds, two.Hints())
	}
}

func TestADamagedDayIsSetAsideWhenItIsOpened(t *testing.T) {
	const key, damaged = "ninesquares:/:daily", `{"version":1,"data":{"days":{"20261224":{"moves":[99]},"20261223":{"outcome":"won"}}}}`
	storage := save.Memory{key: damaged}
	trail := open(storage, 1)
	trail.ChooseMode(treasure.Daily)
	wantStreaks(t, trail, 1, 1)
	if trail.View().Digs != 0 || storage[key+":damaged:1"] != damaged {
		t.Errorf("%d digs, and storage %v", trail.View().Digs, storage)
	}
}

func TestMapsPlayedDaysAheadBuildNoStreak(t *testing.T) {
	date := today
	trail := openOn(&date, save.Memory{}, 1)
	for days := range 4 {
		trail.openDay(today.Add(days))
		digSafely(trail, wholeMap)
	}
	date = today.Add(3)
	wantStreaks(t, trail, 0, 2)
}
