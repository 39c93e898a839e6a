package protocol

import (
	"fmt"
	"math"

	"github.com/ninesquares/ninesquares/engine/internal/coach"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A Question is what a request asks of the coach.
type Question string

// The questions.
const (
	// AskHint fills Reply.Hint, unless the game is over.
	AskHint Question = "hint"
	// AskOutcomes fills Reply.Outcomes, on a solved variant.
	AskOutcomes Question = "outcomes"
	// AskVerdict fills Reply.Verdict, for the move that Request.At numbers.
	AskVerdict Question = "verdict"
)

// Advice is the best move in a position, and why.
type Advice struct {
	Square tictactoe.Square `json:"square"`
	Reason Reason           `json:"reason"`
	// Squares are those that the reason speaks of.
	Squares []tictactoe.Square `json:"squares,omitempty"`
	// Moves counts both sides' moves until a forced win, where that is known.
	Moves int `json:"moves,omitempty"`
	// Avoid lists the squares to keep away from, in a variant where a line loses.
	Avoid []tictactoe.Square `json:"avoid,omitempty"`
	// SendsTo is the one small board that the opponent would have to play in, if any.
	SendsTo *tictactoe.Board `json:"sendsTo,omitempty"`
}

// A Prospect is what comes of playing a square, with best play from then on.
type Prospect struct {
	Square tictactoe.Square `json:"square"`
	// Result is "win", "draw" or "loss".
	Result string `json:"result"`
	// Moves counts both sides' moves until a win or a loss, this one included.
	Moves int `json:"moves,omitempty"`
}

// A Verdict judges one move. It is exact on a solved variant, and otherwise an estimate.
type Verdict struct {
	Grade Grade `json:"grade"`
	// Best is the advice for the position before the move.
	Best Advice `json:"best"`
	// Allowed is the opponent's answer, after an error that lets them force a win.
	Allowed *Advice `json:"allowed,omitempty"`
	// Chance is X's expected score after the move, in percent.
	Chance int `json:"chance"`
	// Weight is 0 unless the move was an error. The game turned on the last of its weightiest moves.
	Weight int `json:"weight,omitempty"`
}

func (e *Engine) consult(request Request, query move.Query, reply *Reply) error {
	game := query.Game
	switch request.Ask {
	case "":
	case AskHint:
		if !game.Over() {
			reply.Hint = new(adviceOf(e.coach.Hint(query)))
		}
	case AskOutcomes:
		if !game.Variant().Solved() {
			return fmt.Errorf("%q is not solved, so it has no exact outcomes", request.Variant)
		}
		for _, p := range e.coach.Prospects(game.Position) {
			reply.Outcomes = append(reply.Outcomes, Prospect{p.Square, p.Result.String(), p.Plies})
		}
	case AskVerdict:
		if request.At < 1 || request.At > game.Ply() {
			return fmt.Errorf(`"at" is %d, but must number one of the %d moves, from 1`, request.At, game.Ply())
		}
		v := e.coach.Judge(query, request.At-1)
		reply.Verdict = &Verdict{Grade: grades[v.Grade], Best: adviceOf(v.Best), Chance: int(math.Round(100 * v.Chance)), Weight: v.Weight}
		if v.Allowed != nil {
			reply.Verdict.Allowed = new(adviceOf(*v.Allowed))
		}
	default:
		return fmt.Errorf("cannot ask for %.40q; choose from hint, outcomes, verdict", string(request.Ask))
	}
	return nil
}

func adviceOf(a coach.Advice) Advice {
	return Advice{a.Square, reasons[a.Reason], a.Squares, a.Moves, a.Avoid, a.SendsTo}
}
