package puzzle

import (
	"slices"
	"sort"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/table"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// defencePause lets the solver see their own mark land first.
const defencePause = 400 * time.Millisecond

// State is how an attempt stands.
type State int

// The states. Up to Revealing, the engine is at work.
const (
	Making State = iota
	Judging
	Revealing
	Solving
	Refuted
	Revealed
	Solved
)

// An Attempt is a puzzle, as far as its solver has got.
type Attempt struct {
	*game.Puzzle
	State State
	// Game has the right moves so far, and the defences to them.
	Game tictactoe.Game
	// Line goes on from Game: the move being judged, that move and its refutation, or the solution.
	Line []tictactoe.Square
	// Area has the few squares among which a hint says that the next move is.
	Area []tictactoe.Square
	// Step is higher after each change.
	Step int
	// Unchecked is set on a link's puzzle until the engine has found its win. If there is none, before comes back.
	Unchecked bool
	before    *Attempt
}

// Left returns how many of their own moves the solver has to win in.
func (a *Attempt) Left() int { return a.Win - (a.Game.Ply()-a.Start.Ply())/2 }

// Waiting reports whether the next step is the engine's.
func (a *Attempt) Waiting() bool { return a.State <= Revealing }

// Allows reports whether Press would try square.
func (a *Attempt) Allows(square tictactoe.Square) bool { return !a.Waiting() && a.Game.Allows(square) }

// CanRetry reports whether Retry would do anything.
func (s *Session) CanRetry() bool {
	switch a := s.Shown; {
	case a == nil:
		return false
	case a.State == Making:
		return s.Failure != nil
	default:
		return a.State != Solving || a.Left() < a.Win
	}
}

// CanReveal reports whether Reveal would do anything.
func (s *Session) CanReveal() bool {
	return s.Shown != nil && (s.Shown.State == Solving || s.Shown.State == Refuted)
}

func (s *Session) step(state State, line ...tictactoe.Square) {
	a := s.Shown
	a.State, a.Line, a.Area, s.Failure = state, line, nil, nil
	a.Step++
}

// Press tries a move. Where a line is on show, it puts that away first.
func (s *Session) Press(square tictactoe.Square) {
	a := s.Shown
	if a == nil || a.Waiting() || a.State == Solved {
		return
	}
	next, err := a.Game.Play(square)
	switch {
	case err != nil:
		if a.State != Solving {
			s.step(Solving)
		}
	case next.Outcome().Winner() == a.Start.Turn():
		a.Game = next
		s.step(Solved)
		s.keep()
	default:
		s.step(Judging, square)
		s.judge(&next)
	}
}

// judge shows the answer to the last move of tried, once both it and the end of the pause have come.
func (s *Session) judge(tried *tictactoe.Game) {
	a, asker, awaited := s.Shown, s.whileUnchanged(), 2
	var solution *protocol.Solution
	arrive := func() {
		awaited--
		switch {
		case awaited > 0 || !asker.wanted():
		case solution.Win == 0:
			s.step(Refuted, append(a.Line, solution.Line...)...)
			s.tryDay(func(day *store.DayAttempt) { day.Misses++ })
			s.deps.Store.Postpone(a.Puzzle, s.deps.Now())
		default:
			a.Game, _ = tried.Play(solution.Line[0]) // solve has checked the line.
			s.step(Solving)
			s.keep()
		}
	}
	s.deps.After(defencePause, arrive)
	asker.solve(protocol.AskTry, tried, a.Left(), func(answer *protocol.Solution, err error) {
		solution = answer
		if err != nil {
			s.fail(err)
		} else {
			arrive()
		}
	})
}

func (s *Session) fail(err error) {
	s.step(Solving)
	s.Failure = err
}

// Reveal shows the way to win from where the solver has got to.
func (s *Session) Reveal() {
	s.withSolution(func(line []tictactoe.Square) {
		s.step(Revealed, line...)
		s.deps.Store.Reveal(s.Shown.Puzzle)
		s.tryDay(func(day *store.DayAttempt) { day.Revealed = true })
	})
}

// Hint shows a few squares, of which the next move is one.
func (s *Session) Hint() {
	s.withSolution(func(line []tictactoe.Square) {
		s.step(Solving)
		s.Shown.Area = areaAround(s.Shown.Game.Position, line[0])
		s.tryDay(func(day *store.DayAttempt) { day.Hinted = true })
	})
}

// withSolution is for help of either kind, after which an own puzzle comes back.
func (s *Session) withSolution(use func(line []tictactoe.Square)) {
	if !s.CanReveal() {
		return
	}
	a := s.Shown
	s.step(Revealing)
	s.whileUnchanged().solve(protocol.AskSolve, &a.Game, a.Left(), func(solution *protocol.Solution, err error) {
		switch {
		case err != nil:
			s.fail(err)
		case solution.Win == 0:
			s.fail(table.ErrBadReply)
		default:
			use(solution.Line)
			s.deps.Store.Postpone(a.Puzzle, s.deps.Now())
		}
	})
}

// areaAround returns a square, and up to three legal ones near it. They gather round one of its
// corners, which the position picks, so that the square is not simply the middle one.
func areaAround(p tictactoe.Position, square tictactoe.Square) []tictactoe.Square {
	size, corner, legal := tictactoe.Square(p.Variant().Size()), tictactoe.Square(p.Ply())+square, p.Legal()
	distance := func(other tictactoe.Square) tictactoe.Square {
		down, right := 2*(other/size-square/size)+corner%2*2-1, 2*(other%size-square%size)+corner/2%2*2-1
		return down*down + right*right
	}
	others := slices.DeleteFunc(legal, func(other tictactoe.Square) bool { return other == square })
	sort.Slice(others, func(i, j int) bool { return distance(others[i])<<8+others[i] < distance(others[j])<<8+others[j] })
	return append(others[:min(3, (len(others)+1)/2)], square)
}

// Retry puts away a wrong move or the solution. With neither on show, it starts the puzzle again.
func (s *Session) Retry() {
	switch a := s.Shown; {
	case a == nil:
	case a.State == Making && a.Day != 0:
		s.OpenDay(a.Day)
	case a.State == Making:
		s.Next()
	case a.State == Solving, a.State == Solved:
		a.Game = a.Start
		s.step(Solving)
		s.keep()
	default:
		s.step(Solving)
	}
}
