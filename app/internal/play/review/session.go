// Package review steps through a finished game of Tic-tac-toe, with the coach's verdict on each move.
// It never changes the game, and knows nothing of the screen.
package review

import (
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/coach"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/play/table"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/protocol"
)

// A Session opens and closes the review of the game on a table.
type Session struct {
	// Shown is nil while no review is open.
	Shown *Review
	// OnDone is called whenever the review on show has a verdict for every move.
	OnDone func(*Review)

	store *store.Store
	table *table.Table
	coach *coach.Coach
}

// New returns a session with no review open.
func New(saves *store.Store, t *table.Table, c *coach.Coach) *Session {
	return &Session{store: saves, table: t, coach: c}
}

// Open starts to review a finished game, or shows its stored review.
// Once every move is judged it goes to the turning point, unless the player has stepped elsewhere.
func (s *Session) Open() {
	if s.table.Position().Over() {
		s.OpenSoFar()
	}
}

// OpenSoFar is Open for a game that need not be over, such as a record that ends in a resignation.
func (s *Session) OpenSoFar() {
	g := s.table.Position()
	if g.Ply() == 0 || s.Shown != nil {
		return
	}
	r := &Review{Game: g, Move: g.Ply(), Moves: g.Ply(), Verdicts: make([]analysis.Verdict, g.Ply()), hinted: s.table.Game().HintedMoves}
	s.Shown = r
	if stored := s.store.Review(s.table.Game()); len(stored) == r.Moves {
		for !r.Done() && r.fitsNext(stored[r.next()-1]) {
			r.add(stored[r.next()-1])
		}
	}
	s.judgeNext(r)
	s.table.Note(session.Nothing, 0)
}

// Close returns to the finished game or, if that was opened from the list, to the game in play.
func (s *Session) Close() {
	s.GameChanged()
	s.table.EndVisit()
}

// GameChanged drops the review, which was of the game as it stood before.
func (s *Session) GameChanged() {
	if s.Shown != nil {
		s.Shown = nil
		s.coach.CloseSideline()
	}
}

// judgeNext asks about one move at a time, so that the worker is soon free if the review is left.
func (s *Session) judgeNext(r *Review) {
	if r.Done() {
		s.OnDone(r)
		return
	}
	move := r.next()
	stillOpen := func() bool { return s.Shown == r }
	s.table.AskEngineWhile(stillOpen, protocol.Request{Ask: protocol.AskVerdict, At: move}, func(reply protocol.Reply, err error) {
		if err == nil && (reply.Verdict == nil || !r.fitsNext(*reply.Verdict)) {
			err = table.ErrBadReply
		}
		s.coach.Report(err)
		if err != nil {
			s.Close()
			return
		}
		verdict := *reply.Verdict
		if verdict.Grade == analysis.Good || r.Hinted(move) {
			verdict = analysis.Verdict{Grade: analysis.Good, Chance: verdict.Chance}
		}
		if r.add(verdict); r.Done() {
			s.store.KeepReview(s.table.Game(), r.Verdicts)
		}
		s.judgeNext(r)
	})
}

// Go shows a move of the game, or the nearest that there is.
func (s *Session) Go(move int) {
	if r := s.Shown; r != nil {
		r.Move, r.steered = max(1, min(move, r.Moves)), true
		s.coach.CloseSideline()
	}
}

// Step goes forward or back by a move: along the sideline, or else through the game.
func (s *Session) Step(by int) {
	switch {
	case s.coach.Sideline() != nil:
		s.coach.Step(by)
	case s.Shown != nil:
		s.Go(s.Shown.Move + by)
	}
}

// Practise starts a practice game from the sideline on show, or else from just before the move on show.
// If that move was the computer's, it starts from the person's nearest turn.
func (s *Session) Practise() {
	r, l := s.Shown, s.coach.Sideline()
	if r == nil {
		return
	}
	moves, ply := r.Game.Moves(), r.Move-2
	switch {
	case l != nil:
		moves, ply = append(l.From.Moves(), l.Moves[:l.Shown]...), l.From.Ply()+l.Shown
		if l.After(l.Shown).Over() {
			ply--
		}
	case s.table.Holder(r.Before().Turn()) != session.Computer:
		ply = r.Move - 1
	case r.Move < r.Moves:
		ply = r.Move
	}
	s.table.Practise(game.MovesOf(moves[:max(ply, 0)]))
}
