package hunt

import (
	"maps"
	"slices"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// tourAt starts the guided map, and answers every lesson before one.
func tourAt(s *Session, lesson Lesson) *Tour {
	s.StartTour()
	tour := s.Tour()
	for l := range lesson {
		if l == FindingTheBomb {
			tour.ToggleTool(Flags)
		}
		tour.Press(answers[l])
	}
	return tour
}

func TestEachLessonTakesOneSquareAndNoneLoses(t *testing.T) {
	s := open(kv.Memory{}, 1)
	for lesson := range Finished {
		taken := map[treasure.Square]bool{}
		for square := treasure.Square(-1); square <= 16; square++ {
			for _, flag := range []bool{false, true} {
				tour := tourAt(s, lesson)
				if flag != (tour.Tool() == Flags) {
					tour.ToggleTool(Flags)
				}
				_, foretold := tour.Peek(square)
				before := tour.View().Digs
				tour.Press(square)
				now, slip := tour.Lesson()
				if now != lesson {
					taken[square] = true
				}
				view := tour.View()
				if (now == lesson) == (slip == NoSlip) || foretold != (view.Digs > before) ||
					view.Outcome > treasure.Won || (view.Outcome == treasure.Won) != (now == Finished) {
					t.Errorf("lesson %d, square %d, flag %v: lesson %d, slip %d, outcome %s", lesson, square, flag, now, slip, view.Outcome)
				}
			}
		}
		if len(taken) != 1 {
			t.Errorf("lesson %d takes the squares %v", lesson, taken)
		}
	}
}

func TestTheGuidedMapShowsWhatItsLessonsSay(t *testing.T) {
	s := open(kv.Memory{}, 1)
	for lesson, want := range map[Lesson][2]int{
		CountingSteps: {4, 0}, CountingBombs: {4, 0}, FindingTheBomb: {3, 1}, BombAccountedFor: {2, 1}, FindingTheTreasure: {1, 1},
	} {
		tour := tourAt(s, lesson)
		tiles := tour.View().Tiles
		if tree := tiles[tour.Digs()[len(tour.Digs())-1]]; [2]int{tree.Steps, tree.Bombs} != want || tiles[0].Steps != 5 {
			t.Errorf("lesson %d speaks of %+v, want %v", lesson, tree, want)
		}
	}
	view := tourAt(s, FindingTheBomb).View()
	_, around := view.SpokenOf(answers[CountingBombs])
	if left := slices.DeleteFunc(around, view.BesideAZero); !slices.Equal(left, []treasure.Square{answers[FindingTheBomb]}) {
		t.Errorf("the zeros leave %v for the bomb", left)
	}
}

func TestTheGuidedMapStoresNothingAndLeavesTheHuntAsItWas(t *testing.T) {
	storage := kv.Memory{}
	s := open(storage, 1)
	s.ChooseMode(treasure.Large)
	s.EndTour()
	digSafely(s, 3)
	game, stored := s.Game(), maps.Clone(storage)
	tourAt(s, Finished)
	if s.EndTour(); s.Tour() != nil || !s.Game().Same(game) || !maps.Equal(storage, stored) {
		t.Errorf("the hunt is %+v, and storage holds %v", s.Game(), storage)
	}
}

func TestOnlyANewcomersChoiceOfAFreshClueHuntStartsTheGuidedMap(t *testing.T) {
	for _, mode := range treasure.Modes() {
		for notesRead := range uint8(5) {
			s := open(kv.Memory{}, 1)
			s.deps.Store.Settings.Update(func(settings *store.Settings) { settings.Lessons = notesRead })
			s.ChooseMode(mode)
			_, daily := s.Game().Date()
			if want := notesRead < 3 && mode != treasure.Classic && !daily; (s.Tour() != nil) != want {
				t.Errorf("%s after %d notes: want the guided map: %v", mode, notesRead, want)
			}
			digSafely(s, 1)
			s.ChooseMode(treasure.Classic)
			if s.ChooseMode(mode); s.Tour() != nil {
				t.Errorf("the guided map covers a begun %s", mode)
			}
		}
	}
}

func TestALinkOpensItsMapAtOnce(t *testing.T) {
	s := open(kv.Memory{}, 1)
	for range 2 { // The second time, it is the map beneath.
		s.StartTour()
		if mustOpen(t, s, "mode=small&seed=1"); s.Tour() != nil || !s.Newcomer() {
			t.Error("the link is covered, or has spent the offer")
		}
	}
}

func TestADaysMapOpensAtOnce(t *testing.T) {
	s := open(kv.Memory{}, 1)
	for range 2 {
		s.StartTour()
		if s.OpenDay(treasure.Daily, today); s.Tour() != nil {
			t.Error("the day's map is covered")
		}
	}
}

func TestFinishingSkippingOrWinningEndsTheOffer(t *testing.T) {
	for name, learn := range map[string]func(*Session){
		"finish": func(s *Session) { tourAt(s, Finished) },
		"skip":   func(s *Session) { tourAt(s, CountingSteps); s.EndTour() },
		"refuse": (*Session).EndTour,
		"win":    func(s *Session) { digSafely(s, wholeMap) },
	} {
		storage := kv.Memory{}
		s := open(storage, 1)
		mustOpen(t, s, "mode=small&seed=1")
		if digSafely(s, 2); !s.Newcomer() {
			t.Fatal("two digs ended the offer")
		}
		if learn(s); open(storage, 2).Newcomer() {
			t.Errorf("%s: the guided map is still offered", name)
		}
	}
}
