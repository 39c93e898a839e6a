package hunt

import (
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

func wantStreaks(t *testing.T, s *Session, current, best int) {
	t.Helper()
	s.Refresh()
	if gotBest := s.deps.Store.DailyLog().BestStreak(s.Today()); s.Streak() != current || gotBest != best {
		t.Errorf("on %v the streak is %d and the best %d, want %d and %d", s.Today(), s.Streak(), gotBest, current, best)
	}
}

func wantDay(t *testing.T, s *Session, want treasure.Date) {
	t.Helper()
	if shown, _ := s.Game().Date(); shown != want {
		t.Errorf("the map of %v is on show, want %v", shown, want)
	}
}

func startToday() (*Session, *treasure.Date) {
	date := new(today)
	s := openOn(date, save.Memory{}, 1)
	s.ChooseMode(treasure.Daily)
	return s, date
}

func TestAStreakCountsDaysWonOnTheirDay(t *testing.T) {
	s, date := startToday()
	for range 2 {
		s.Refresh()
		digSafely(s, wholeMap)
		*date = date.Add(1)
	}
	wantStreaks(t, s, 2, 2)
	*date = date.Add(1)
	wantStreaks(t, s, 0, 2)
	if s.TurnDays(-1); !s.Late() {
		t.Error("yesterday's map does not say that it is late")
	}
	digSafely(s, wholeMap)
	s.TurnDays(1)
	digSafely(s, wholeMap)
	wantStreaks(t, s, 1, 2)
}

func TestAStreakThatCanStillBeSavedIsShown(t *testing.T) {
	s, date := startToday()
	digSafely(s, wholeMap)
	*date = date.Add(1)
	s.Refresh()
	digSafely(s, 2)
	*date = date.Add(1)
	if days, atRisk := s.deps.Store.DailyLog().Streak(*date); days != 1 || !atRisk {
		t.Errorf("the streak is %d; at risk: %v", days, atRisk)
	}
	s.Refresh()
	digSafely(s, wholeMap)
	wantStreaks(t, s, 2, 2)
	wantDay(t, s, today.Add(1))
}

func TestAMapThatIsStillLabelledAsTodaysCounts(t *testing.T) {
	s, date := startToday()
	*date = date.Add(1)
	digSafely(s, wholeMap)
	wantStreaks(t, s, 1, 1)
}

func TestAnUntouchedOrFinishedMapTurnsToTheNewDay(t *testing.T) {
	for digs, want := range map[int]treasure.Date{0: today.Add(13), 2: today, wholeMap: today.Add(13)} {
		storage, date := save.Memory{}, today
		s := openOn(&date, storage, 1)
		s.ChooseMode(treasure.Daily)
		digSafely(s, digs)
		date = today.Add(13)
		s.Refresh()
		for _, tab := range []*Session{s, openOn(&date, storage, 2)} {
			if wantDay(t, tab, want); tab.Late() != (want == today) {
				t.Errorf("after %d digs, late: %v", digs, tab.Late())
			}
		}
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
	two.EndPractice()
	want := save.Tally{Played: 1, Wins: [2]int{1}, OverPar: [6]int{1: 1}}
	if got := two.deps.Store.Tally(two.Game().Category()); got != want || len(two.Game().Hinted) != 1 {
		t.Errorf("the record is %+v, and the day %+v", got, two.Game())
	}
}

func TestADamagedDayIsQuarantinedWhenItIsOpened(t *testing.T) {
	const key = "ninesquares:/:treasure/daily-20261224"
	const damaged = `{"version":2,"data":{"mode":"daily","seed":20261224,"lines":[{"moves":[99]}]}}`
	storage := save.Memory{key: damaged}
	s := open(storage, 1)
	s.ChooseMode(treasure.Daily)
	if digSafely(s, 1); open(storage, 2).View().Digs != 1 || storage[key+":damaged:1"] != damaged {
		t.Errorf("%d digs, and storage %v", s.View().Digs, storage)
	}
}

func TestMapsDugDaysAheadBuildNoStreak(t *testing.T) {
	s, date := startToday()
	for days := range 4 {
		mustOpen(t, s, "mode=daily&date="+today.Add(days).String())
		digSafely(s, wholeMap)
	}
	*date = today.Add(3)
	wantStreaks(t, s, 0, 2)
}

func TestAMapOnlyFlaggedDaysAheadCountsOnItsDay(t *testing.T) {
	s, date := startToday()
	mustOpen(t, s, "mode=daily&date="+today.Add(2).String())
	s.ToggleFlag(0)
	s.ToggleFlag(0)
	*date = today.Add(2)
	s.Refresh()
	digSafely(s, wholeMap)
	wantStreaks(t, s, 1, 1)
}
