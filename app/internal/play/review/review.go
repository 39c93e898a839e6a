package review

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/play/coach"
	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A Review is a finished game, the verdicts on its moves, and the move on show.
type Review struct {
	Game tictactoe.Game
	// Verdicts has one for each move, of which the last Judged have come. A good move's has only its chance.
	Verdicts []analysis.Verdict
	Judged   int
	// Move is the one on show, counted from 1 up to Moves.
	Move, Moves int

	// hinted numbers the moves that a hint gave.
	hinted []int
	// steered is set once the player has chosen what to look at.
	steered bool
}

// next returns the move that is to be judged next. A verdict rests on the moves after it, so the coach works back from the end.
func (r *Review) next() int { return r.Moves - r.Judged }

// fitsNext reports whether a verdict could be that on the next move to be judged.
func (r *Review) fitsNext(v analysis.Verdict) bool {
	return coach.VerdictFits(v, r.Game.Rewind(r.next()-1).Position, r.Game.Rewind(r.next()).Position)
}

func (r *Review) add(verdict analysis.Verdict) {
	r.Verdicts[r.next()-1] = verdict
	if r.Judged++; r.Done() && r.TurningPoint() > 0 && !r.steered {
		r.Move = r.TurningPoint()
	}
}

// Done reports whether every move has its verdict.
func (r *Review) Done() bool { return r.Judged == r.Moves }

// Before returns the game before the move on show.
func (r *Review) Before() tictactoe.Game { return r.Game.Rewind(r.Move - 1) }

// Played returns the square of the move on show.
func (r *Review) Played() tictactoe.Square { return r.Game.Moves()[r.Move-1] }

// Verdict returns the verdict on the move on show, if it has come.
func (r *Review) Verdict() (analysis.Verdict, bool) {
	return r.Verdicts[r.Move-1], r.Move > r.next()
}

// Better returns the advice for the move on show, if the coach has found a better one, or nil.
func (r *Review) Better() *analysis.Advice {
	if r.Move <= r.next() || r.Verdicts[r.Move-1].Grade == analysis.Good {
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
	return r.Game.Rewind(ply)
}

// Hinted reports whether a move was the one that a hint gave. Such a move is never blamed.
func (r *Review) Hinted(move int) bool { return slices.Contains(r.hinted, move) }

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
