package review_test

import (
	"reflect"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/play/playtest"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// reviewOfAFork is open on move 4, the corner that let X fork.
func reviewOfAFork() *playtest.Tab {
	s := playtest.NewTab(kv.Memory{}, 1)
	s.Press(0, 4, 8, 2, 6, 3, 7)
	s.Review.Open()
	s.Settle()
	return s
}

func TestAReviewIsAskedForOnce(t *testing.T) {
	s := reviewOfAFork()
	first := s.Review.Shown
	for _, leave := range []func(){s.Review.Close, s.Reload} {
		leave()
		s.Review.Open()
		if again := s.Review.Shown; len(s.Due) > 0 || again.Move != 4 || !reflect.DeepEqual(again.Verdicts, first.Verdicts) {
			t.Errorf("%d requests, on move %d, with %+v in place of %+v", len(s.Due), again.Move, again.Verdicts, first.Verdicts)
		}
	}
}

func TestAReviewWorksBackFromTheEnd(t *testing.T) {
	s := playtest.NewTab(kv.Memory{}, 1)
	s.Press(0, 4, 8, 2, 6, 3, 7)
	s.Review.Open()
	s.Deliver(0)
	s.Deliver(0)
	for move, want := range map[int]bool{5: false, 6: true, 7: true} {
		s.Review.Go(move)
		if _, judged := s.Review.Shown.Verdict(); judged != want {
			t.Errorf("move %d is judged is %t", move, judged)
		}
	}
}

func TestAStoredVerdictThatDoesNotFitIsAskedForAgain(t *testing.T) {
	good, free := analysis.Verdict{Grade: analysis.Good, Chance: 50}, analysis.Advice{Square: 1}
	want := reviewOfAFork().Review.Shown.Verdicts
	for name, stored := range map[string][]analysis.Verdict{
		"a chance over 100":      {good, {Grade: analysis.Good, Chance: 101}},
		"a taken square":         {good, {Grade: analysis.Mistake, Best: analysis.Advice{Square: 0}}},
		"a dot off the board":    {good, {Grade: analysis.Mistake, Best: analysis.Advice{Square: 1, Squares: []tictactoe.Square{9}}}},
		"a reply off the board":  {good, {Grade: analysis.Mistake, Best: free, Allowed: &analysis.Advice{Square: -1}}},
		"an answer off it":       {good, {Grade: analysis.Mistake, Best: free, Answer: new(tictactoe.Square(9))}},
		"more than the game has": append(want[:7:7], good),
	} {
		s := reviewOfAFork()
		s.Store.KeepReview(s.Game(), append(stored, want[min(len(stored), len(want)):]...))
		s.Reload()
		s.Review.Open()
		if s.Settle(); !reflect.DeepEqual(s.Review.Shown.Verdicts, want) {
			t.Errorf("%s: the review has %+v", name, s.Review.Shown.Verdicts)
		}
	}
}

func TestAMoveThatTheHintGaveIsNotBlamed(t *testing.T) {
	for name, c := range map[string]struct {
		hint   tictactoe.Square
		play   func(*playtest.Tab)
		blamed bool
	}{
		"followed":            {2, func(s *playtest.Tab) { s.Press(2) }, false},
		"ignored":             {6, func(s *playtest.Tab) { s.Press(2) }, true},
		"undone and redone":   {2, func(s *playtest.Tab) { s.Press(2); s.Match.Undo(); s.Match.Redo() }, false},
		"undone and repeated": {2, func(s *playtest.Tab) { s.Press(2); s.Match.Undo(); s.Press(2) }, false},
		"undone and replaced": {1, func(s *playtest.Tab) { s.Press(1); s.Match.Undo(); s.Press(2) }, true},
	} {
		s := playtest.NewTab(kv.Memory{}, 1)
		s.Press(0, 4, 8)
		s.Garble = func(protocol.Reply) (protocol.Reply, error) {
			return protocol.Reply{Hint: &analysis.Advice{Square: c.hint}}, nil
		}
		s.Match.Hints.Toggle()
		s.Settle()
		s.Garble = nil
		c.play(s)
		s.Press(6, 3, 7)
		s.Reload()
		s.Review.Open()
		s.Settle()
		if r := s.Review.Shown; (r.Verdicts[3].Grade != analysis.Good) != c.blamed || (r.TurningPoint() == 4) != c.blamed {
			t.Errorf("%s: move 4 has %+v", name, r.Verdicts[3])
		}
	}
}

func TestAReviewGoesToTheTurningPointUnlessSteered(t *testing.T) {
	for _, steered := range []bool{false, true} {
		s, want := playtest.NewTab(kv.Memory{}, 1), 4
		s.Press(0, 4, 8, 2, 6, 3, 7)
		s.Review.Open()
		if steered {
			s.Review.Go(-5)
			want = 1
		}
		if s.Settle(); s.Review.Shown.Move != want {
			t.Errorf("steered %v: on move %d, want %d", steered, s.Review.Shown.Move, want)
		}
	}
}

func TestLeavingAReviewStopsItsRequests(t *testing.T) {
	s := playtest.NewTab(kv.Memory{}, 1)
	s.Press(0, 3, 1, 4, 2)
	s.Review.Open()
	s.Review.Close()
	if s.Deliver(0); len(s.Due) > 0 || s.Review.Shown != nil {
		t.Errorf("%d requests are still due", len(s.Due))
	}
}

func TestPracticeLeavesTheFinishedGameAndTheScore(t *testing.T) {
	s := playtest.NewTab(kv.Memory{}, 1)
	s.Press(0, 3, 1, 4, 2)
	s.Review.Open()
	s.Review.Practise()
	s.Match.Undo()
	s.Press(8, 5)
	s.Reload()
	s.Match.Reset()
	s.WantMoves(t, 0, 3, 1, 4)
	s.Match.EndPractice()
	s.WantMoves(t, 0, 3, 1, 4, 2)
	if _, offered := s.Offer(); offered || s.Tally() != (score.Tally{Played: 1, Wins: [2]int{1, 0}}) {
		t.Errorf("score %v; a game set aside: %v", s.Tally(), offered)
	}
}

func TestPracticeAgainstTheComputerStartsOnThePersonsTurn(t *testing.T) {
	for move, want := range map[int]int{1: 0, 2: 2, 5: 4, 6: 4} {
		s := playtest.NewTab(kv.Memory{}, 1)
		s.MustOpen(t, "vs=expert&moves=0.4.1.2.3.6")
		s.Review.Open()
		s.Review.Go(move)
		if s.Review.Practise(); s.Position().Ply() != want {
			t.Errorf("from move %d it starts after %d moves, want %d", move, s.Position().Ply(), want)
		}
	}
}
