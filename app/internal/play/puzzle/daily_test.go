package puzzle_test

import (
	"slices"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/play/puzzle"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/backup"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// today is that of a new tab.
const today treasure.Date = 2026_12_24

func (t *tab) openDay(tb testing.TB, day treasure.Date) {
	tb.Helper()
	t.open(tb, link.ToDailyPuzzle(day))
	t.wantState(tb, puzzle.Solving)
}

func TestADaysPuzzleIsTheSameWhateverThePlayerHasDone(t *testing.T) {
	newcomer, veteran := newTab(kv.Memory{}), newTab(kv.Memory{})
	veteran.open(t, winInTwo)
	veteran.win(t)
	veteran.ChooseLength(1)
	veteran.settle()
	newcomer.openDay(t, today)
	veteran.openDay(t, today)
	if veteran.reload(); link.ToPuzzle(veteran.Shown.Puzzle) != link.ToPuzzle(newcomer.Shown.Puzzle) || veteran.Shown.Day != today {
		t.Errorf("they see %+v and %+v", newcomer.Shown, veteran.Shown)
	}
}

func TestADaysPuzzleKeepsTheStreakOnlyIfItIsBegunOnItsDayAndNotRevealed(t *testing.T) {
	nextDay := func(tab *tab) { tab.now = tab.now.AddDate(0, 0, 1) }
	for name, c := range map[string]struct {
		day       treasure.Date
		meanwhile func(*tab)
		streak    int
	}{
		"at once":           {today, func(*tab) {}, 1},
		"after a hint":      {today, (*tab).Hint, 1},
		"past midnight":     {today, nextDay, 1},
		"two days on":       {today, func(tab *tab) { nextDay(tab); nextDay(tab) }, 0},
		"after the answer":  {today, (*tab).Reveal, 0},
		"begun a day late":  {today.Add(-1), func(*tab) {}, 0},
		"begun a week soon": {today.Add(7), func(*tab) {}, 0},
	} {
		tab := newTab(kv.Memory{})
		tab.openDay(t, c.day)
		c.meanwhile(tab)
		tab.settle()
		tab.reload()
		tab.win(t)
		read, _ := backup.Read(backup.Write(tab.store))
		restored := newTab(kv.Memory{}).store
		if err := read.Restore(restored, true); err != nil || tab.Streak() != c.streak || restored.DailyLog().BestStreak(c.day.Add(1)) != c.streak {
			t.Errorf("%s: the streak is %d, want %d, also in a backup; %v", name, tab.Streak(), c.streak, err)
		}
	}
}

func TestADaysResultIsThatOfTheFirstSolving(t *testing.T) {
	tab := newTab(kv.Memory{})
	tab.openDay(t, today)
	for _, square := range tab.Shown.Game.Legal() {
		if tab.try(square); tab.Shown.State == puzzle.Refuted {
			break
		}
		tab.Retry()
	}
	tab.Retry()
	tab.win(t)
	tab.Retry()
	tab.Reveal()
	tab.settle()
	if tab.win(t); tab.DayAttempt() != (store.DayAttempt{InTime: true, Misses: 1, Solved: true}) || tab.PlayedOut() {
		t.Errorf("the attempt is %+v", tab.DayAttempt())
	}
}

func TestAHintShowsAFewSquaresOfWhichOneIsRight(t *testing.T) {
	for day := range len(puzzle.Variants()) {
		tab := newTab(kv.Memory{})
		tab.openDay(t, today.Add(day-3))
		tab.Hint()
		tab.settle()
		area := tab.Shown.Area
		tab.Reveal()
		tab.settle()
		if len(area) < 2 || len(area) > 4 || !slices.Contains(area, tab.Shown.Line[0]) {
			t.Errorf("%s: the hint is %v, and the solution %v", link.ToPuzzle(tab.Shown.Puzzle), area, tab.Shown.Line)
		}
	}
}

func TestYesterdaysBegunPuzzleCanStillSaveTheStreak(t *testing.T) {
	tab := newTab(kv.Memory{})
	tab.openDay(t, today)
	tab.win(t)
	tab.now = tab.now.AddDate(0, 0, 1)
	tab.openDay(t, today.Add(1))
	if streak := tab.store.DailyLog().Streak(today.Add(2)); streak.Days != 1 || streak.IfSaved != 2 {
		t.Errorf("the streak is %+v", streak)
	}
}

func TestAnOldDaysPuzzleIsSolvedThoughItsAttemptIsNotKept(t *testing.T) {
	tab := newTab(kv.Memory{})
	for day := range 60 {
		tab.store.TryDay(today.Add(-day), today, func(*store.DayAttempt) {})
	}
	tab.openDay(t, today.Add(-101))
	if tab.win(t); tab.PlayedOut() {
		t.Error("it passes for played out")
	}
}
