package hunt

import (
	"strconv"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

func wantStreaks(t *testing.T, s *Session, current, best int) {
	t.Helper()
	s.Refresh()
	if gotBest := s.deps.Store.DailyLog().BestStreak(s.Today()); s.Streak().Days != current || gotBest != best {
		t.Errorf("on %v the streak is %d and the best %d, want %d and %d", s.Today(), s.Streak().Days, gotBest, current, best)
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
	s := openOn(date, kv.Memory{}, 1)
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
	if s.OpenDay(treasure.Daily, date.Add(-1)); !s.Late() {
		t.Error("yesterday's map does not say that it is late")
	}
	digSafely(s, wholeMap)
	s.OpenDay(treasure.Daily, *date)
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
	if streak := s.Log().Streak(*date); streak != (score.Streak{Days: 1, IfSaved: 2}) {
		t.Errorf("the streak is %+v", streak)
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

func TestALinkThatOpensNoMapLeavesTheDateAsShown(t *testing.T) {
	for _, fragment := range []string{"", "lang=es", "mode=chess", "mode=daily&date=tomorrow"} {
		s, date := startToday()
		*date = date.Add(1)
		if err := s.OpenLink(fragment); err == nil || s.Today() != today {
			t.Errorf("after #%s (%v) today is %v, but the map of %v still shows", fragment, err, s.Today(), today)
		}
	}
}

func TestAnUntouchedOrFinishedMapTurnsToTheNewDay(t *testing.T) {
	for digs, want := range map[int]treasure.Date{0: today.Add(13), 2: today, wholeMap: today.Add(13)} {
		storage, date := kv.Memory{}, today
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
	storage := kv.Memory{}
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
	want := score.Tally{Played: 1, Wins: [2]int{1}, OverPar: [6]int{1: 1}, Hinted: 1}
	if got := two.deps.Store.Scores().Tally(score.CategoryOf(two.Game())); got != want || len(two.Game().DigsBeforeHints) != 1 {
		t.Errorf("the record is %+v, and the day %+v", got, two.Game())
	}
}

func TestADamagedDayIsQuarantinedWhenItIsOpened(t *testing.T) {
	const key = "ninesquares:/:treasure-game/daily-20261224"
	const damaged = `{"version":3,"data":{"mode":"daily","seed":20261224,"lines":[{"moves":[99]}]}}`
	storage := kv.Memory{key: damaged}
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

func loseByBomb(t *testing.T, s *Session) {
	t.Helper()
	for !s.Game().Over() {
		var next treasure.Square
		for square := range treasure.Square(len(s.View().Tiles)) {
			if tile, digs := s.Peek(square); digs && tile.Content != treasure.Treasure {
				if next = square; tile.Content == treasure.Bomb {
					break
				}
			}
		}
		s.Press(next)
	}
	if s.Game().Result != game.HuntLost {
		t.Fatalf("%+v is not lost", s.Game())
	}
}

func TestAnyOneOfADaysMapsKeepsTheStreak(t *testing.T) {
	s, date := startToday()
	for days, winner := range score.Dailies {
		for _, mode := range score.Dailies {
			if s.ChooseMode(mode); mode != winner {
				loseByBomb(t, s)
				wantStreaks(t, s, days, days)
			}
		}
		s.ChooseMode(winner)
		digSafely(s, wholeMap)
		wantStreaks(t, s, days+1, days+1)
		*date = date.Add(1)
	}
	for _, mode := range score.Dailies {
		s.ChooseMode(mode)
		loseByBomb(t, s)
	}
	wantStreaks(t, s, len(score.Dailies), len(score.Dailies)) // The day's puzzle is still to do.
	*date = date.Add(1)
	wantStreaks(t, s, 0, len(score.Dailies))
}

func TestAMapLeftUnfinishedOnADayWonPutsNothingAtRisk(t *testing.T) {
	s, date := startToday()
	for range 2 {
		s.ChooseMode(treasure.DailyExpert)
		digSafely(s, 2)
		s.ChooseMode(treasure.DailySmall)
		digSafely(s, wholeMap)
		*date = date.Add(1)
	}
	if streak := s.Log().Streak(*date); streak != (score.Streak{Days: 2}) {
		t.Errorf("the streak is %+v", streak)
	}
}

func TestTheLogTellsHowEachDayWentOnceItIsPacked(t *testing.T) {
	storage, date := kv.Memory{}, today
	s := openOn(&date, storage, 1)
	want := map[treasure.Date][3]score.Standing{}
	for i := range 120 {
		var maps [3]score.Standing
		size, played := i%3, date
		maps[size] = score.Standing(i % 5)
		if date = date.Add(1); maps[size] != score.WonLate {
			date = played
		}
		s.Refresh()
		switch s.OpenDay(score.Dailies[size], played); maps[size] {
		case score.Lost:
			loseByBomb(t, s)
		case score.Begun:
			digSafely(s, 1)
		case score.WonLate, score.WonInTime:
			digSafely(s, wholeMap)
		}
		want[played], date = maps, played.Add(1)
	}
	if storage["ninesquares:/:ledger"] == "" {
		t.Fatal("nothing was packed")
	}
	for _, log := range []score.DailyLog{s.Log(), openOn(&date, storage, 2).Log()} {
		for played, maps := range want {
			if got := log.Maps(played); got != maps {
				t.Errorf("%v stands at %v, want %v", played, got, maps)
			}
		}
	}
}

func TestEachDailyMapHasItsOwnLinkAndLeadsToItsSize(t *testing.T) {
	for mode, size := range map[treasure.Mode]treasure.Mode{"daily-small": "small", "daily": "medium", "daily-expert": "expert"} {
		s, link := open(kv.Memory{}, 1), "mode="+string(mode)+"&date="+today.String()
		mustOpen(t, s, "mode="+string(mode))
		if digSafely(s, wholeMap); s.Share() != link+"&beat="+strconv.Itoa(s.View().Digs)+"&flawless=1" {
			t.Errorf("the link is %s, want %s", s.Share(), link)
		}
		if s.PlayAgain(); s.Game().Mode != size {
			t.Errorf("Play Again leads from %s to %s", mode, s.Game().Mode)
		}
	}
}

func TestHintedWinsAreToldFromUnaidedOnesAndFromVersion1s(t *testing.T) {
	s := open(kv.Memory{"ninesquares:/:scores": `{"version":1,"data":{"hunts":{"small":{"played":9,"won":8}}}}`}, 1)
	s.ChooseMode(treasure.Small)
	for _, hint := range []bool{true, false, false} {
		if hint {
			s.TakeHint()
		}
		digSafely(s, wholeMap)
		s.PlayAgain()
	}
	loseByBomb(t, s)
	store := s.deps.Store
	if unaided, hinted := store.Scores().Tally("small").Unaided, store.Scores().Tally("small").Hinted; unaided != 2 || hinted != 1 || store.Scores().Tally("small").Wins[game.First] != 11 {
		t.Errorf("%d unaided and %d hinted, of %+v", unaided, hinted, store.Scores().Tally("small"))
	}
	store.Clear("small")
	if unaided, hinted := store.Scores().Tally("small").Unaided, store.Scores().Tally("small").Hinted; unaided+hinted != 0 {
		t.Errorf("once cleared, %d unaided and %d hinted", unaided, hinted)
	}
}

func TestDaysAreNumberedFromTheFirstOf2026(t *testing.T) {
	for date, want := range map[treasure.Date]int{2025_12_31: 0, 2026_01_01: 1, 2026_12_25: 359, 2029_01_01: 1097} {
		if number, numbered := Number(date); number != want || numbered != (want > 0) {
			t.Errorf("%v is number %d, %v; want %d", date, number, numbered, want)
		}
	}
}
