package hunt

import (
	"slices"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

func TestAMapIsScoredOnceHoweverItIsOpenedAgain(t *testing.T) {
	const fragment = "mode=small&seed=2210390846"
	s := open(kv.Memory{}, 1)
	mustOpen(t, s, fragment)
	digSafely(s, wholeMap)
	first := s.Game()
	for range 70 { // Enough to have it packed.
		s.PlayAgain()
		digSafely(s, 1)
	}
	if mustOpen(t, s, fragment+"&beat=9"); !s.Game().SamePosition(first) || s.Game().ToBeat.Digs != 9 {
		t.Errorf("the link opens %+v", s.Game())
	}
	mustOpen(t, s, fragment+"&moves="+first.Moves[:1].Join("."))
	digSafely(s, wholeMap)
	s.Retry()
	digSafely(s, wholeMap)
	if played := s.deps.Store.Scores().Played(); played != 1 {
		t.Errorf("%d hunts count", played)
	}
}

func TestWhatIsSharedIsTheFirstAttempt(t *testing.T) {
	s := open(kv.Memory{}, 1)
	mustOpen(t, s, "mode=small&seed=1")
	s.TakeHint()
	loseByBomb(t, s)
	s.Retry()
	digSafely(s, wholeMap)
	if got, want := s.Share(), "mode=small&seed=1&beat=lost&hints=1"; got != want {
		t.Errorf("Share gives %s, want %s", got, want)
	}
}

// atClock returns a session on a device in a zone, and the time that it goes by.
func atClock(t *testing.T, zone, local string) (*Session, *time.Time) {
	t.Helper()
	place, err := time.LoadLocation(zone)
	if err != nil {
		t.Fatal(err)
	}
	now, _ := time.ParseInLocation(time.DateTime, local, place)
	// As in the browser, a time knows its own offset and no other.
	fix := func(t time.Time) time.Time { return t.In(time.FixedZone(t.In(place).Zone())) }
	deps := open(kv.Memory{}, 1).deps
	deps.Now, deps.Local = func() time.Time { return fix(now) }, fix
	return New(deps), &now
}

func TestTheWaitForNewMapsAllowsForAChangeOfTheClocks(t *testing.T) {
	for _, c := range [][3]string{
		{"America/New_York", "2026-03-08 00:30:00", "22h30m0s"},
		{"America/New_York", "2026-11-01 00:30:00", "24h30m0s"},
		{"America/Santiago", "2026-09-05 23:30:00", "30m0s"},
		{"America/Santiago", "2026-04-04 22:30:00", "2h30m0s"},
	} {
		if s, _ := atClock(t, c[0], c[1]); s.UntilMidnight().String() != c[2] {
			t.Errorf("%v: it is %v", c, s.UntilMidnight())
		}
	}
}

func TestAHintOrAFlagBeginsADayAsADigDoes(t *testing.T) {
	for name, begin := range map[string]func(*Session){
		"hint": (*Session).TakeHint,
		"flag": func(s *Session) {
			square := treasure.Square(slices.IndexFunc(s.View().Tiles, func(tile treasure.Tile) bool { return !tile.Dug && !tile.Diggable }))
			s.ToggleFlag(square)
		},
	} {
		s, now := atClock(t, "UTC", "2026-03-11 23:59:00")
		s.ChooseMode(treasure.Daily)
		begin(s)
		*now = now.Add(time.Hour)
		s.Refresh()
		for _, flag := range s.Game().Flags {
			s.ToggleFlag(treasure.Square(flag))
		}
		if digSafely(s, wholeMap); s.Log().Day(2026_03_11) != score.WonInTime {
			t.Errorf("after a %s, the day is %v", name, s.Log().Day(2026_03_11))
		}
	}
}

func TestAWrongClockLeavesNoTraceOnceItIsRight(t *testing.T) {
	for _, years := range []int{5, -26} {
		s, now := atClock(t, "UTC", "2026-03-11 12:00:00")
		s.ChooseMode(treasure.DailySmall)
		digSafely(s, 1)
		*now = now.AddDate(years, 0, 0)
		s.Refresh()
		digSafely(s, 1)
		s.ChooseMode(treasure.Daily)
		digSafely(s, 1)
		*now = now.AddDate(-years, 0, 0)
		s.ChooseMode(treasure.DailySmall)
		digSafely(s, wholeMap)
		*now = now.AddDate(0, 0, 1)
		s = New(s.deps)
		if date, _ := s.Game().Date(); date != 2026_03_12 || s.Streak().Days != 1 {
			t.Errorf("after %d years out, the map is that of %v, and the streak %v", years, date, s.Streak())
		}
	}
}
