package match

import "github.com/ninesquares/ninesquares/engine/protocol"

// A Review steps through a finished game.
type Review struct {
	// Verdicts has one for each move that the coach has got to.
	Verdicts []protocol.Verdict
	// Move is the one on show, counted from 1 up to Moves.
	Move, Moves int

	steered bool
}

// Done reports whether every move has its verdict.
func (r *Review) Done() bool { return len(r.Verdicts) == r.Moves }

// Verdict returns the verdict on the move on show, if it has come.
func (r *Review) Verdict() (protocol.Verdict, bool) {
	if r.Move > len(r.Verdicts) {
		return protocol.Verdict{}, false
	}
	return r.Verdicts[r.Move-1], true
}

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

// Go shows a move, or the nearest that there is.
func (r *Review) Go(move int) { r.Move, r.steered = max(1, min(move, r.Moves)), true }

// Review returns the review that is open, or nil.
func (t *Table) Review() *Review { return t.review }

// OpenReview starts to review a finished game. Once every move is judged it
// goes to the turning point, unless the player has stepped elsewhere.
func (t *Table) OpenReview() {
	if t.game.Over() && t.review == nil {
		t.review = &Review{Move: t.game.Ply(), Moves: t.game.Ply()}
		t.judgeNext(t.review)
		t.note(Nothing, 0)
	}
}

// CloseReview returns to the finished game.
func (t *Table) CloseReview() { t.show(t.record) }

// judgeNext asks about one move at a time, so that the worker is soon free if the review is left.
func (t *Table) judgeNext(r *Review) {
	request := t.request()
	request.Ask, request.At = protocol.AskVerdict, len(r.Verdicts)+1
	t.ask(request, func(reply protocol.Reply) {
		r.Verdicts = append(r.Verdicts, *reply.Verdict)
		switch turn := r.TurningPoint(); {
		case !r.Done():
			t.judgeNext(r)
		case turn > 0 && !r.steered:
			r.Move = turn
		}
	})
}
