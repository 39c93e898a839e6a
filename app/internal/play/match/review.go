package match

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A Review steps through a finished game.
type Review struct {
	// Verdicts has one for each move that the coach has got to. A good move's has only its chance.
	Verdicts []analysis.Verdict
	// Move is the one on show, counted from 1 up to Moves.
	Move, Moves int

	coach *Coach
	// steered is set once the player has chosen what to look at.
	steered bool
}

// Review returns the review that is open, or nil.
func (c *Coach) Review() *Review { return c.review }

// OpenReview starts to review a finished game, from as far as its stored review has got.
// Once every move is judged it goes to the turning point, unless the player has stepped elsewhere.
func (c *Coach) OpenReview() {
	game := c.session.Position()
	if !game.Over() || game.Ply() == 0 || c.state == Reviewing {
		return
	}
	r := &Review{Move: game.Ply(), Moves: game.Ply(), coach: c}
	c.state, c.review = Reviewing, r
	for _, verdict := range c.session.deps.Store.Review(c.session.Game()) {
		if r.Done() || !r.fitsNext(&verdict) {
			break
		}
		r.add(verdict)
	}
	r.judgeNext()
	c.session.Note(session.Nothing, 0)
}

// CloseReview returns to the finished game.
func (c *Coach) CloseReview() {
	if c.state == Reviewing {
		c.state, c.review, c.sideline = Quiet, nil, nil
	}
}

// judgeNext asks about one move at a time, so that the worker is soon free if the review is left.
func (r *Review) judgeNext() {
	if r.Done() {
		return
	}
	c := r.coach
	stillOpen := func() bool { return c.review == r }
	c.session.ask(protocol.Request{Ask: protocol.AskVerdict, At: len(r.Verdicts) + 1}, stillOpen, func(reply protocol.Reply, err error) {
		if err == nil && (reply.Verdict == nil || !r.fitsNext(reply.Verdict)) {
			err = ErrBadReply
		}
		c.failure = err
		if err != nil {
			c.CloseReview()
			return
		}
		r.takeVerdict(*reply.Verdict)
		r.judgeNext()
	})
}

// takeVerdict is where a new verdict arrives. Once stored, it is not asked for again.
func (r *Review) takeVerdict(verdict analysis.Verdict) {
	s := r.coach.session
	if verdict.Grade == analysis.Good || r.Hinted(len(r.Verdicts)+1) {
		verdict = analysis.Verdict{Grade: analysis.Good, Chance: verdict.Chance}
	}
	r.add(verdict)
	s.deps.Store.KeepReview(s.Game(), r.Verdicts)
}

// fitsNext reports whether a verdict could be that on the first move to have none.
func (r *Review) fitsNext(v *analysis.Verdict) bool {
	game, ply := r.coach.session.Position(), len(r.Verdicts)
	after := game.Rewind(ply + 1).Position
	return isPercent(v.Chance) && (v.Grade == analysis.Good || fits(v.Best, game.Rewind(ply).Position)) &&
		(v.Allowed == nil || fits(*v.Allowed, after)) && (v.Answer == nil || after.Allows(*v.Answer))
}

func isPercent(n int) bool { return n >= 0 && n <= 100 }

func (r *Review) add(verdict analysis.Verdict) {
	r.Verdicts = append(r.Verdicts, verdict)
	if turn := r.TurningPoint(); r.Done() && turn > 0 && !r.steered {
		r.Move = turn
	}
}

// Done reports whether every move has its verdict.
func (r *Review) Done() bool { return len(r.Verdicts) == r.Moves }

// Verdict returns the verdict on the move on show, if it has come.
func (r *Review) Verdict() (analysis.Verdict, bool) {
	if r.Move > len(r.Verdicts) {
		return analysis.Verdict{}, false
	}
	return r.Verdicts[r.Move-1], true
}

// Better returns the advice for the move on show, if the coach has found a better one, or nil.
func (r *Review) Better() *analysis.Advice {
	if r.Move > len(r.Verdicts) || r.Verdicts[r.Move-1].Grade == analysis.Good {
		return nil
	}
	return &r.Verdicts[r.Move-1].Best
}

// Board returns the game after the move on show or, where there was a better one, before it.
func (r *Review) Board() tictactoe.Game {
	ply := r.Move
	if r.Better() != nil {
		ply--
	}
	return r.coach.session.Position().Rewind(ply)
}

// Hinted reports whether a move was the one that a hint gave. Such a move is never blamed.
func (r *Review) Hinted(move int) bool { return slices.Contains(r.coach.session.Game().Starred, move) }

// TurningPoint returns the move on which the game turned, or 0 if there was no error.
func (r *Review) TurningPoint() (move int) {
	weight := 1
	for i, verdict := range r.Verdicts {
		if verdict.Weight >= weight {
			move, weight = i+1, verdict.Weight
		}
	}
	return move
}

// Go shows a move of the game, or the nearest that there is.
func (r *Review) Go(move int) {
	r.Move, r.steered, r.coach.sideline = max(1, min(move, r.Moves)), true, nil
}
