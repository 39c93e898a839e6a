package review_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/play/coach"
	"github.com/ninesquares/ninesquares/app/internal/play/playtest"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func TestWhyPlaysOutTheMovePlayedAndTheBetterOne(t *testing.T) {
	s := reviewOfAFork()
	for topic, want := range map[coach.Topic]struct {
		first   tictactoe.Square
		outcome tictactoe.Outcome
	}{coach.PlayedMove: {2, tictactoe.XWins}, coach.BetterMove: {s.Review.Shown.Better().Square, tictactoe.Draw}} {
		s.Review.ToggleWhy(topic)
		s.Settle()
		if l := s.Coach.Sideline(); l.From.Ply() != 3 || l.Moves[0] != want.first || !l.Proven || l.After(l.Shown).Outcome() != want.outcome {
			t.Errorf("topic %d shows %d moves of %+v", topic, l.Shown, l.Line)
		}
	}
	if s.Review.ToggleWhy(s.Coach.Topic()); s.Coach.Sideline() != nil {
		t.Error("a second press leaves it on show")
	}
}

func TestAnIdeaIsAnsweredAndLeavesNoTrace(t *testing.T) {
	s := reviewOfAFork()
	stored := maps.Clone(s.Storage)
	wantShown := func(moves ...tictactoe.Square) {
		t.Helper()
		if l := s.Coach.Sideline(); !slices.Equal(l.Moves[:l.Shown], moves) {
			t.Fatalf("the board has %v, want %v", l.Moves[:l.Shown], moves)
		}
	}
	if s.Review.Try(0); s.Coach.Sideline() != nil {
		t.Fatal("a taken square was tried")
	}
	s.Review.Try(1)
	s.Settle()
	wantShown(1, 7)
	s.Review.Step(-1)
	s.Review.Try(3) // X does not block.
	s.Settle()
	if wantShown(1, 3, 7); s.Coach.Sideline().Chance != 0 {
		t.Errorf("X's chance is %d", s.Coach.Sideline().Chance)
	}
	for range 3 {
		s.Review.Step(-1)
	}
	if s.Coach.Sideline() != nil || s.Review.Shown.Move != 4 || !maps.Equal(s.Storage, stored) {
		t.Errorf("back on move %d, with %+v; stored %v", s.Review.Shown.Move, s.Coach.Sideline(), s.Storage)
	}
}

func TestALateLineNeverShows(t *testing.T) {
	for name, leave := range map[string]func(*playtest.Tab){
		"another move": func(s *playtest.Tab) { s.Review.Go(2) },
		"done":         func(s *playtest.Tab) { s.Review.Close() },
		"practice":     func(s *playtest.Tab) { s.Review.Practise() },
	} {
		s := reviewOfAFork()
		s.Review.ToggleWhy(coach.PlayedMove)
		leave(s)
		if s.Settle(); s.Coach.Sideline() != nil || s.Coach.Failure() != nil {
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
		s.Garble = func(protocol.Reply) (protocol.Reply, error) { return protocol.Reply{Line: line}, nil }
		s.Review.ToggleWhy(coach.PlayedMove)
		if s.Settle(); s.Coach.Sideline() != nil || s.Coach.Failure() == nil {
			t.Errorf("%s: %+v, %v", name, s.Coach.Sideline(), s.Coach.Failure())
		}
	}
}

func TestPracticeStartsFromTheIdeaOnShow(t *testing.T) {
	s := reviewOfAFork()
	s.Review.Try(1)
	s.Settle()
	s.Review.Practise()
	s.WantMoves(t, 0, 4, 8, 1, 7)
}

// answerWith has the engine give one line to every question about a line.
func answerWith(s *playtest.Tab, line analysis.Line) {
	s.Garble = func(protocol.Reply) (protocol.Reply, error) { return protocol.Reply{Line: &line}, nil }
}

func TestALineNeverContradictsTheReview(t *testing.T) {
	s := reviewOfAFork()
	answerWith(s, analysis.Line{Moves: []tictactoe.Square{1}, Chance: 62})
	s.Review.ToggleWhy(coach.PlayedMove)
	if s.Settle(); s.Coach.Sideline().Chance != 100 || !slices.Equal(s.Coach.Sideline().Moves, []tictactoe.Square{2, 6, 3, 7}) {
		t.Errorf("the move played leads to %+v", s.Coach.Sideline().Line)
	}
	s.Review.ToggleWhy(coach.BetterMove)
	if s.Settle(); s.Coach.Sideline().Chance != 50 {
		t.Errorf("the better move leads to %+v", s.Coach.Sideline().Line)
	}
	for square, want := range map[tictactoe.Square]int{s.Review.Shown.Played(): 100, s.Review.Shown.Better().Square: 50} {
		s.Coach.CloseSideline()
		answerWith(s, analysis.Line{Moves: []tictactoe.Square{6}, Chance: 62})
		s.Review.Try(square)
		if s.Settle(); s.Coach.Sideline().Chance != want {
			t.Errorf("%d as an idea leads to %+v", square, s.Coach.Sideline().Line)
		}
	}
}

func TestALongLinePlaysFromItsStartWithAFewGhostsAtATime(t *testing.T) {
	s := playtest.NewTab(kv.Memory{}, 1)
	s.MustOpen(t, "moves=4.0.8.2.1.7.3.5.6")
	s.Review.Open()
	s.Settle()
	s.Review.Go(1)
	s.Review.ToggleWhy(coach.PlayedMove)
	for shown := 1; len(s.Due) > 0; shown++ {
		if s.Deliver(0); s.Coach.Sideline().Shown != shown || s.Coach.Sideline().Numbered() > 4 {
			t.Fatalf("step %d shows %d moves, with %d ghosts", shown, s.Coach.Sideline().Shown, s.Coach.Sideline().Numbered())
		}
	}
	if l := s.Coach.Sideline(); l.Shown != 9 {
		t.Errorf("it stops after %d moves", l.Shown)
	}
}
