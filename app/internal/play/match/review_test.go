package match

import (
	"reflect"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// reviewOfAFork is open on move 4, the corner that let X fork.
func reviewOfAFork() *tab {
	s := newTab(save.Memory{}, 1)
	s.press(0, 4, 8, 2, 6, 3, 7)
	s.Coach.OpenReview()
	s.settle()
	return s
}

func TestAReviewIsAskedForOnce(t *testing.T) {
	s := reviewOfAFork()
	first := s.Coach.Review()
	for _, leave := range []func(){s.Coach.CloseReview, s.reload} {
		leave()
		s.Coach.OpenReview()
		if again := s.Coach.Review(); len(s.due) > 0 || again.Move != 4 || !reflect.DeepEqual(again.Verdicts, first.Verdicts) {
			t.Errorf("%d requests, on move %d, with %+v in place of %+v", len(s.due), again.Move, again.Verdicts, first.Verdicts)
		}
	}
}

func TestAnInterruptedReviewGoesOnFromWhereItWas(t *testing.T) {
	s := newTab(save.Memory{}, 1)
	s.press(0, 4, 8, 2, 6, 3, 7)
	s.Coach.OpenReview()
	s.deliver(0)
	s.deliver(0)
	s.reload()
	if s.Coach.OpenReview(); len(s.Coach.Review().Verdicts) != 2 {
		t.Errorf("it begins with %d verdicts, want 2", len(s.Coach.Review().Verdicts))
	}
	if s.settle(); !reflect.DeepEqual(s.Coach.Review().Verdicts, reviewOfAFork().Coach.Review().Verdicts) {
		t.Errorf("it ends with %+v", s.Coach.Review().Verdicts)
	}
}

func TestAStoredVerdictThatDoesNotFitIsAskedForAgain(t *testing.T) {
	good, free := analysis.Verdict{Grade: analysis.Good, Chance: 50}, analysis.Advice{Square: 1}
	want := reviewOfAFork().Coach.Review().Verdicts
	for name, stored := range map[string][]analysis.Verdict{
		"a chance over 100":      {good, {Grade: analysis.Good, Chance: 101}},
		"a taken square":         {good, {Grade: analysis.Mistake, Best: analysis.Advice{Square: 0}}},
		"a dot off the board":    {good, {Grade: analysis.Mistake, Best: analysis.Advice{Square: 1, Squares: []tictactoe.Square{9}}}},
		"a reply off the board":  {good, {Grade: analysis.Mistake, Best: free, Allowed: &analysis.Advice{Square: -1}}},
		"an answer off it":       {good, {Grade: analysis.Mistake, Best: free, Answer: new(tictactoe.Square(9))}},
		"more than the game has": append(want[:7:7], good),
	} {
		s := reviewOfAFork()
		s.deps.Store.KeepReview(s.Game(), stored)
		s.reload()
		s.Coach.OpenReview()
		if s.settle(); !reflect.DeepEqual(s.Coach.Review().Verdicts, want) {
			t.Errorf("%s: the review has %+v", name, s.Coach.Review().Verdicts)
		}
	}
}

func TestAMoveThatTheHintGaveIsNotBlamed(t *testing.T) {
	for name, c := range map[string]struct {
		hint   tictactoe.Square
		play   func(*tab)
		blamed bool
	}{
		"followed":            {2, func(s *tab) { s.press(2) }, false},
		"ignored":             {6, func(s *tab) { s.press(2) }, true},
		"undone and redone":   {2, func(s *tab) { s.press(2); s.Undo(); s.Redo() }, false},
		"undone and repeated": {2, func(s *tab) { s.press(2); s.Undo(); s.press(2) }, false},
		"undone and replaced": {1, func(s *tab) { s.press(1); s.Undo(); s.press(2) }, true},
	} {
		s := newTab(save.Memory{}, 1)
		s.press(0, 4, 8)
		s.garble = func(protocol.Reply) (protocol.Reply, error) {
			return protocol.Reply{Hint: &analysis.Advice{Square: c.hint}}, nil
		}
		s.Coach.ToggleHint()
		s.settle()
		s.garble = nil
		c.play(s)
		s.press(6, 3, 7)
		s.reload()
		s.Coach.OpenReview()
		s.settle()
		if r := s.Coach.Review(); (r.Verdicts[3].Grade != analysis.Good) != c.blamed || (r.TurningPoint() == 4) != c.blamed {
			t.Errorf("%s: move 4 has %+v", name, r.Verdicts[3])
		}
	}
}
