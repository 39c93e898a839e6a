package match

import (
	"maps"
	"slices"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func TestWhyPlaysOutTheMovePlayedAndTheBetterOne(t *testing.T) {
	s := reviewOfAFork()
	for topic, want := range map[Topic]struct {
		first   tictactoe.Square
		outcome tictactoe.Outcome
	}{PlayedMove: {2, tictactoe.XWins}, BestMove: {s.Coach.Review().Better().Square, tictactoe.Draw}} {
		s.Coach.ToggleWhy(topic)
		s.settle()
		if l := s.Coach.Sideline(); l.From.Ply() != 3 || l.Moves[0] != want.first || !l.Proven || l.After(l.Shown).Outcome() != want.outcome {
			t.Errorf("topic %d shows %d moves of %+v", topic, l.Shown, l.Line)
		}
	}
	if s.Coach.ToggleWhy(s.Coach.Topic()); s.Coach.Sideline() != nil {
		t.Error("a second press leaves it on show")
	}
}

func TestALineWithVanishingMarksUnfoldsToItsEndUnlessStepped(t *testing.T) {
	for _, stepped := range []bool{false, true} {
		s := newTab(save.Memory{}, 1)
		s.choose("vanishing")
		s.Coach.ToggleHint()
		s.settle()
		s.Coach.ToggleWhy(BestMove)
		s.deliver(0)
		l, want := s.Coach.Sideline(), s.Coach.Hint().Moves
		if l.State != Unfolding || l.Shown != 1 {
			t.Fatalf("it begins in state %d with %d moves", l.State, l.Shown)
		}
		if stepped {
			s.Coach.Step(1)
			want = 2
		}
		if s.settle(); l.State != Resting || l.Shown != want || l.After(l.Shown).Over() == stepped {
			t.Errorf("stepped %v: it ends in state %d with %d moves, want %d", stepped, l.State, l.Shown, want)
		}
	}
}

func TestAnIdeaIsAnsweredAndLeavesNoTrace(t *testing.T) {
	s := reviewOfAFork()
	stored := maps.Clone(s.storage)
	wantShown := func(moves ...tictactoe.Square) {
		t.Helper()
		if l := s.Coach.Sideline(); !slices.Equal(l.Moves[:l.Shown], moves) {
			t.Fatalf("the board has %v, want %v", l.Moves[:l.Shown], moves)
		}
	}
	if s.Coach.Try(0); s.Coach.Sideline() != nil {
		t.Fatal("a taken square was tried")
	}
	s.Coach.Try(1)
	s.settle()
	wantShown(1, 7)
	s.Coach.Step(-1)
	s.Coach.Try(3) // X does not block.
	s.settle()
	if wantShown(1, 3, 7); s.Coach.Sideline().Chance != 0 {
		t.Errorf("X's chance is %d", s.Coach.Sideline().Chance)
	}
	for range 3 {
		s.Coach.Step(-1)
	}
	if s.Coach.Sideline() != nil || s.Coach.Review().Move != 4 || !maps.Equal(s.storage, stored) {
		t.Errorf("back on move %d, with %+v; stored %v", s.Coach.Review().Move, s.Coach.Sideline(), s.storage)
	}
}

func TestALateLineNeverShows(t *testing.T) {
	for name, leave := range map[string]func(*tab){
		"another move": func(s *tab) { s.Coach.Review().Go(2) },
		"done":         func(s *tab) { s.Coach.CloseReview() },
		"practice":     func(s *tab) { s.Practise() },
	} {
		s := reviewOfAFork()
		s.Coach.ToggleWhy(PlayedMove)
		leave(s)
		if s.settle(); s.Coach.Sideline() != nil || s.Coach.Failure() != nil {
			t.Errorf("%s: %+v, %v", name, s.Coach.Sideline(), s.Coach.Failure())
		}
	}
}

func TestALineThatDoesNotFitIsRefused(t *testing.T) {
	for name, line := range map[string]*analysis.Line{
		"none":              nil,
		"a taken square":    {Moves: []tictactoe.Square{6, 6}},
		"off the board":     {Moves: []tictactoe.Square{9}},
		"a proof cut short": {Moves: []tictactoe.Square{6}, Proven: true},
		"a negative chance": {Chance: -1},
	} {
		s := reviewOfAFork()
		s.garble = func(protocol.Reply) (protocol.Reply, error) { return protocol.Reply{Line: line}, nil }
		s.Coach.ToggleWhy(PlayedMove)
		if s.settle(); s.Coach.Sideline() != nil || s.Coach.Failure() == nil {
			t.Errorf("%s: %+v, %v", name, s.Coach.Sideline(), s.Coach.Failure())
		}
	}
}
