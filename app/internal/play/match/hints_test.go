package match_test

import (
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/play/coach"
	"github.com/ninesquares/ninesquares/app/internal/play/match"
	"github.com/ninesquares/ninesquares/app/internal/play/playtest"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func TestALateHintNeverShows(t *testing.T) {
	s := playtest.NewTab(kv.Memory{}, 1)
	s.Press(0, 3)
	s.Match.Hints.Toggle()
	s.Press(8)
	s.Match.Hints.Toggle()
	if s.Deliver(0); s.Match.Hints.State() != match.Searching || s.Coach.Failure() != nil {
		t.Fatalf("the hint for the earlier position gave %+v, %v", s.Match.Hints.Shown(), s.Coach.Failure())
	}
	if s.Deliver(0); s.Match.Hints.Shown().Square != 4 {
		t.Errorf("the hint is %+v", s.Match.Hints.Shown())
	}
}

func TestAHintIsSearchedForOnce(t *testing.T) {
	s := playtest.NewTab(kv.Memory{}, 1)
	for range 3 {
		s.Match.Hints.Toggle()
	}
	if s.Deliver(0); len(s.Due) > 0 || s.Match.Hints.State() != match.Hinting {
		t.Errorf("%d more searches, and state %v", len(s.Due), s.Match.Hints.State())
	}
}

func TestAFailureOfTheOutcomesCanBeDismissedForGood(t *testing.T) {
	s := playtest.NewTab(kv.Memory{}, 1)
	s.Garble = playtest.Broken
	s.Store.Settings.Update(func(settings *store.Settings) { settings.Outcomes.On = true })
	s.SettingsChanged()
	if s.Settle(); s.Coach.Failure() == nil {
		t.Fatal("no failure is reported")
	}
	s.Coach.DismissFailure()
	for square := range tictactoe.Square(2) {
		s.SettingsChanged()
		if s.Settle(); s.Coach.Failure() != nil {
			t.Errorf("it is back after %d moves", square)
		}
		s.Press(square)
	}
}

func TestALineWithVanishingMarksUnfoldsToItsEndUnlessStepped(t *testing.T) {
	for _, stepped := range []bool{false, true} {
		s := playtest.NewTab(kv.Memory{}, 1)
		s.Choose("vanishing")
		s.Match.Hints.Toggle()
		s.Settle()
		s.Match.Hints.ToggleWhy()
		s.Deliver(0)
		l, want := s.Coach.Sideline(), s.Match.Hints.Shown().Moves
		if l.State != coach.Unfolding || l.Shown != 1 {
			t.Fatalf("it begins in state %d with %d moves", l.State, l.Shown)
		}
		if stepped {
			s.Coach.Step(1)
			want = 2
		}
		if s.Settle(); l.State != coach.Resting || l.Shown != want || l.After(l.Shown).Over() == stepped {
			t.Errorf("stepped %v: it ends in state %d with %d moves, want %d", stepped, l.State, l.Shown, want)
		}
	}
}
