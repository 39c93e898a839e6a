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

func (r *Review) add(verdict protocol.Verdict) {
	r.Verdicts = append(r.Verdicts, verdict)
	if turn := r.TurningPoint(); r.Done() && turn > 0 && !r.steered {
		r.Move = turn
	}
}
