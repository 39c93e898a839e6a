package match

import (
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func TestALateHintNeverShows(t *testing.T) {
	s := newTab(save.Memory{}, 1)
	s.press(0, 3)
	s.Coach.ToggleHint()
	s.press(8)
	s.Coach.ToggleHint()
	if s.deliver(0); s.Coach.State() != Searching || s.Coach.Failure() != nil {
		t.Fatalf("the hint for the earlier position gave %+v, %v", s.Coach.Hint(), s.Coach.Failure())
	}
	if s.deliver(0); s.Coach.Hint().Square != 4 {
		t.Errorf("the hint is %+v", s.Coach.Hint())
	}
}

func TestAHintIsSearchedForOnce(t *testing.T) {
	s := newTab(save.Memory{}, 1)
	for range 3 {
		s.Coach.ToggleHint()
	}
	if s.deliver(0); len(s.due) > 0 || s.Coach.State() != Hinting {
		t.Errorf("%d more searches, and state %v", len(s.due), s.Coach.State())
	}
}

func TestAFailureOfTheOutcomesCanBeDismissedForGood(t *testing.T) {
	s := newTab(save.Memory{}, 1)
	s.garble = broken
	s.deps.Store.Settings.Update(func(settings *save.Settings) { settings.Outcomes = true })
	s.Coach.FollowSettings()
	if s.settle(); s.Coach.Failure() == nil {
		t.Fatal("no failure is reported")
	}
	s.Coach.DismissFailure()
	for square := range tictactoe.Square(2) {
		s.Coach.FollowSettings()
		if s.settle(); s.Coach.Failure() != nil {
			t.Errorf("it is back after %d moves", square)
		}
		s.press(square)
	}
}

func TestAReviewGoesToTheTurningPointUnlessSteered(t *testing.T) {
	for _, steered := range []bool{false, true} {
		s, want := newTab(save.Memory{}, 1), 4
		s.press(0, 4, 8, 2, 6, 3, 7)
		s.Coach.OpenReview()
		if steered {
			s.Coach.Review().Go(-5)
			want = 1
		}
		if s.settle(); s.Coach.Review().Move != want {
			t.Errorf("steered %v: on move %d, want %d", steered, s.Coach.Review().Move, want)
		}
	}
}

func TestLeavingAReviewStopsItsRequests(t *testing.T) {
	s := newTab(save.Memory{}, 1)
	s.press(0, 3, 1, 4, 2)
	s.Coach.OpenReview()
	s.Coach.CloseReview()
	if s.deliver(0); len(s.due) > 0 || s.Coach.Review() != nil {
		t.Errorf("%d requests are still due", len(s.due))
	}
}

func TestPracticeLeavesTheFinishedGameAndTheScore(t *testing.T) {
	s := newTab(save.Memory{}, 1)
	s.press(0, 3, 1, 4, 2)
	s.Coach.OpenReview()
	s.Practise()
	s.Undo()
	s.press(8, 5)
	s.reload()
	s.Reset()
	wantMoves(t, s, 0, 3, 1, 4)
	s.EndPractice()
	wantMoves(t, s, 0, 3, 1, 4, 2)
	if _, offered := s.Offer(); offered || s.Tally() != (save.Tally{Played: 1, Wins: [2]int{1, 0}}) {
		t.Errorf("score %v; a game set aside: %v", s.Tally(), offered)
	}
}

func TestAStoredPracticeGameCannotStartBeyondItsMoves(t *testing.T) {
	const stored = `{"version":2,"data":{"variant":"classic","vs":"friend","practice":true,"from":7,"lines":[{"moves":[4,0]}]}}`
	s := newTab(save.Memory{"ninesquares:/:tictactoe/edited": stored}, 1)
	s.Reset()
	wantMoves(t, s, 4, 0)
}

func TestPracticeAgainstTheComputerStartsOnThePersonsTurn(t *testing.T) {
	for move, want := range map[int]int{1: 0, 2: 2, 5: 4, 6: 4} {
		s := newTab(save.Memory{}, 1)
		mustOpen(t, s, "vs=expert&moves=0.4.1.2.3.6")
		s.Coach.OpenReview()
		s.Coach.Review().Go(move)
		if s.Practise(); s.Position().Ply() != want {
			t.Errorf("from move %d it starts after %d moves, want %d", move, s.Position().Ply(), want)
		}
	}
}
