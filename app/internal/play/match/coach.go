package match

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// CoachState is what the coach is showing.
type CoachState int

// The states. Every move returns the coach to Quiet.
const (
	Quiet CoachState = iota
	// Searching is after a hint has been asked for, until it comes.
	Searching
	Hinting
	Reviewing
)

// A Coach gives hints, outcomes and reviews for a session's game.
type Coach struct {
	session *Session
	state   CoachState
	// Each answer is asked for at most once in a position.
	hint     answer[analysis.Advice]
	outcomes answer[[]analysis.Prospect]
	review   *Review
	sideline *Sideline
	failure  error
	// muted is set once a failure is dismissed, so that the outcomes do not bring it back on every move.
	muted bool
}

type answer[T any] struct {
	asked, arrived bool
	value          T
}

func (c *Coach) reset() { *c = Coach{session: c.session, muted: c.muted} }

// State returns what the coach is showing.
func (c *Coach) State() CoachState { return c.state }

// Failure returns why the coach did not answer, if it did not.
func (c *Coach) Failure() error { return c.failure }

// DismissFailure puts the failure away.
func (c *Coach) DismissFailure() { c.failure, c.muted = nil, true }

// CanHint reports whether a person is on turn, in a game where the other player would see them get help.
func (c *Coach) CanHint() bool {
	return !c.session.Position().Over() && !c.session.Waiting() && !c.session.Elsewhere()
}

// ToggleHint asks for a hint, or puts away the one on show.
func (c *Coach) ToggleHint() {
	switch {
	case !c.CanHint():
	case c.state != Quiet:
		c.state, c.sideline = Quiet, nil
	case c.hint.arrived:
		c.state = Hinting
	case c.hint.asked:
		c.state = Searching
	default:
		c.state, c.hint.asked = Searching, true
		c.session.ask(protocol.Request{Ask: protocol.AskHint}, always, c.takeHint)
	}
}

func (c *Coach) takeHint(reply protocol.Reply, err error) {
	position := c.session.Position().Position
	if err == nil && (reply.Hint == nil || !fits(*reply.Hint, position)) {
		err = ErrBadReply
	}
	c.failure = err
	if err != nil {
		c.state, c.hint.asked = Quiet, false
		return
	}
	c.hint.value, c.hint.arrived, c.muted = *reply.Hint, true, false
	if c.state == Searching {
		c.state = Hinting
	}
}

// noteHint records the move that is being stored, if it is the one that the hint gave.
func (c *Coach) noteHint(line *save.Line) {
	played := line.Played()
	if move := len(played); c.hint.arrived && played[move-1] == int(c.hint.value.Square) && !slices.Contains(line.Starred, move) {
		line.Starred = append(slices.Clip(line.Starred), move)
	}
}

// fits reports whether advice speaks only of squares and boards that a position has.
func fits(advice analysis.Advice, p tictactoe.Position) bool {
	offBoard := func(square tictactoe.Square) bool { return square < 0 || int(square) >= p.Variant().Squares() }
	return p.Allows(advice.Square) && !slices.ContainsFunc(slices.Concat(advice.Squares, advice.Avoid), offBoard) &&
		(advice.SendsTo == nil || *advice.SendsTo >= 0 && *advice.SendsTo < tictactoe.Boards)
}

// Hint returns the hint on show, or nil.
func (c *Coach) Hint() *analysis.Advice {
	if c.state != Hinting {
		return nil
	}
	return &c.hint.value
}

// Outcomes returns what comes of each square, if that is wanted and has come.
func (c *Coach) Outcomes() []analysis.Prospect {
	if !c.session.deps.Store.Settings.Get().Outcomes {
		return nil
	}
	return c.outcomes.value
}

// ToggleOutcomes switches the setting that shows what comes of each square.
func (c *Coach) ToggleOutcomes() {
	c.session.deps.Store.Settings.Update(func(s *save.Settings) { s.Outcomes = !s.Outcomes })
}

// FollowSettings fetches the outcomes if the settings ask for them.
func (c *Coach) FollowSettings() {
	position := c.session.Position()
	if !c.session.deps.Store.Settings.Get().Outcomes || c.outcomes.asked || !position.Variant().Solved() || !c.CanHint() {
		return
	}
	c.outcomes.asked = true
	c.session.ask(protocol.Request{Ask: protocol.AskOutcomes}, always, func(reply protocol.Reply, err error) {
		if err == nil && slices.ContainsFunc(reply.Outcomes, func(p analysis.Prospect) bool { return !position.Allows(p.Square) }) {
			err = ErrBadReply
		}
		switch {
		case err == nil:
			c.outcomes.value, c.failure, c.muted = reply.Outcomes, nil, false
		case !c.muted:
			c.failure = err
		}
	})
}
