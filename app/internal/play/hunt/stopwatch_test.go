package hunt

import (
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/backup"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// watching opens a link with its map in view, and returns the uptime for a test to move.
func watching(t *testing.T, storage kv.Memory, fragment string) (*Session, *time.Duration) {
	s, uptime := open(storage, 1), new(time.Duration)
	s.deps.Uptime = func() time.Duration { return *uptime }
	mustOpen(t, s, fragment)
	s.Watch(true)
	return s, uptime
}

// winIn takes about as many seconds over the last dig.
func winIn(s *Session, uptime *time.Duration, seconds int) {
	digSafely(s, s.View().Par-s.View().Digs-1)
	*uptime += time.Duration(seconds)*time.Second - time.Second/2
	digSafely(s, wholeMap)
}

func TestTimeCountsOnlyWhileTheMapIsInViewAndInPlay(t *testing.T) {
	storage := kv.Memory{}
	s, uptime := watching(t, storage, "mode=daily")
	*uptime += 10 * time.Second
	digSafely(s, 1)
	*uptime += 5 * time.Second
	s.Watch(false)
	*uptime += time.Hour
	s.Watch(true)
	*uptime += 4 * time.Second
	s.ChooseMode(treasure.Classic)
	*uptime += time.Hour
	s.Watch(false)

	s, uptime = watching(t, storage, "mode=daily")
	winIn(s, uptime, 2)
	*uptime += time.Hour
	if s.Watch(false); s.Result().Seconds != 21 || !strings.Contains(s.Share(), "&time=21") {
		t.Errorf("the result is %+v, shared as %s", s.Result(), s.Share())
	}
}

func TestStudyBeforeTheFirstDigCountsButAGlanceStoresNothing(t *testing.T) {
	storage := kv.Memory{}
	s, uptime := watching(t, storage, "mode=daily")
	before := maps.Clone(storage)
	*uptime += time.Second
	if s.Watch(false); !maps.Equal(storage, before) {
		t.Errorf("a glance stored %v", storage)
	}
	s.Watch(true)
	*uptime += time.Minute
	s.Watch(false)
	if again, _ := watching(t, storage, "mode=daily"); again.Game().Seconds() != 60 {
		t.Errorf("after a reload the hunt is %+v", again.Game())
	}
}

func TestAHuntThatWasBegunWithoutTheClockHasNoTime(t *testing.T) {
	storage := kv.Memory{}
	untimed := open(storage, 1)
	mustOpen(t, untimed, "mode=daily")
	digSafely(untimed, 2)
	s, uptime := watching(t, storage, "mode=daily")
	if winIn(s, uptime, 5); s.Result().Seconds != 0 || len(s.deps.Store.BestTimes.Get()) != 0 {
		t.Errorf("the result is %+v, and the best times %v", s.Result(), s.deps.Store.BestTimes.Get())
	}
}

func TestTheBestTimeIsTheQuickestFirstAttemptWithoutAHint(t *testing.T) {
	storage := kv.Memory{}
	s, uptime := watching(t, storage, "mode=small&seed=1")
	winIn(s, uptime, 40)
	want := store.BestTime{Seconds: 40, Digs: s.View().Digs, Par: s.View().Par, Flawless: true}
	s.Retry()
	winIn(s, uptime, 3)
	mustOpen(t, s, "mode=small&seed=2")
	s.TakeHint()
	winIn(s, uptime, 4)
	mustOpen(t, s, "mode=small&seed=3")
	winIn(s, uptime, 50)

	read, _ := backup.Read(backup.Write(open(storage, 2).deps.Store))
	restored := open(kv.Memory{}, 3).deps.Store
	if err := read.Restore(restored, true); err != nil || restored.BestTimes.Get()["small"] != want {
		t.Errorf("the best times are %v, want %v; %v", restored.BestTimes.Get(), want, err)
	}
}

func TestAHintOrALuckyDigSpoilsAFlawlessWin(t *testing.T) {
	s := open(kv.Memory{}, 1)
	mustOpen(t, s, "mode=medium&seed=1")
	if digSafely(s, wholeMap); !s.Game().Flawless || s.FirstGuess() != nil {
		t.Errorf("a reasoned win is %+v", s.Game())
	}
	mustOpen(t, s, "mode=medium&seed=2")
	s.TakeHint()
	if digSafely(s, wholeMap); s.Game().Flawless || s.FirstGuess() != nil {
		t.Errorf("a hinted win is %+v", s.Game())
	}
	for seed := range uint32(20) {
		s.core.Start(game.Setup{Mode: treasure.Medium, Seed: 100 + seed})
		digSafely(s, 3)
		for i, tile := range s.View().Tiles {
			lucky, err := s.core.Position().Dig(treasure.Square(i))
			if _, guessed := lucky.FirstGuess(); tile.Dug || err != nil || !guessed || lucky.View().Outcome != treasure.Playing {
				continue
			}
			s.Press(treasure.Square(i))
			if digSafely(s, wholeMap); s.View().Outcome != treasure.Won {
				break
			}
			if guess := s.FirstGuess(); s.Game().Flawless || guess == nil || guess.Dig != 4 || int(guess.Square) != i {
				t.Errorf("the lucky win %+v has the first guess %+v", s.Game(), guess)
			}
			return
		}
	}
	t.Error("no map had a lucky win")
}

func TestAFriendIsGivenTheWholeResultOfADailyMapToBeat(t *testing.T) {
	s, uptime := watching(t, kv.Memory{}, "mode=daily")
	winIn(s, uptime, 65)
	friend, _ := watching(t, kv.Memory{}, s.Share())
	if want := (game.Challenge{Digs: s.View().Digs, Seconds: 65, Flawless: true}); friend.Game().ToBeat != want || friend.View().Digs != 0 {
		t.Errorf("%s opens %+v", s.Share(), friend.Game())
	}
}

func TestTwoWindowsOnOneMapCountItsTimeOnce(t *testing.T) {
	storage := kv.Memory{}
	first, uptime := watching(t, storage, "mode=daily")
	digSafely(first, 1)
	second, otherUptime := watching(t, storage, "mode=daily")
	*uptime, *otherUptime = *uptime+time.Minute, *otherUptime+time.Minute
	second.Watch(false)
	if first.Watch(false); open(storage, 2).Game().Seconds() != 61 { // The dig took a moment.
		t.Errorf("the hunt is %+v", open(storage, 2).Game())
	}
}

func TestLookingAtAHuntChangesOnlyItsTime(t *testing.T) {
	storage := kv.Memory{}
	player, _ := watching(t, storage, "mode=small&seed=1")
	digSafely(player, 1)
	looker, uptime := watching(t, maps.Clone(storage), "mode=small&seed=1")
	player.TakeHint()
	player.CycleNote(0)
	for range 10 {
		*uptime += time.Minute
		looker.Watch(false)
		looker.Watch(true)
	}
	read, _ := backup.Read(backup.Write(looker.deps.Store))
	err := read.Restore(player.deps.Store, true)
	if g := open(storage, 2).Game(); err != nil || len(g.DigsBeforeHints) != 1 || len(g.SafeNotes) != 1 || g.Seconds() < 600 {
		t.Errorf("the hunt is %+v; %v", g, err)
	}
}

func TestAFriendsDigsEarnNoFlawlessWin(t *testing.T) {
	friend, s := open(kv.Memory{}, 1), open(kv.Memory{}, 2)
	mustOpen(t, friend, "mode=medium&seed=1")
	digSafely(friend, 5)
	mustOpen(t, s, friend.Share())
	if digSafely(s, wholeMap); s.Game().Result != game.FirstWon || s.Game().Flawless {
		t.Errorf("the hunt is %+v", s.Game())
	}
}

func TestResultsAreComparedOnlyByWhatBothHave(t *testing.T) {
	for _, pair := range [][2]game.Challenge{
		{{Digs: 30}, {Digs: game.NotFound}},
		{{Digs: 7}, {Digs: 13, Seconds: 20, Flawless: true}},
		{{Digs: 13, Seconds: 90, Flawless: true}, {Digs: 7, Seconds: 20}},
		{{Digs: 7, Seconds: 90}, {Digs: 8, Seconds: 20}},
		{{Digs: 7, Seconds: 20}, {Digs: 7, Seconds: 21}},
	} {
		if better, worse := pair[0], pair[1]; better.Compare(worse) <= 0 || worse.Compare(better) >= 0 {
			t.Errorf("%+v does not beat %+v", better, worse)
		}
	}
}
