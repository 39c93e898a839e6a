package protocol

import (
	"fmt"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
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
	// AskLine fills Reply.Line.
	AskLine Question = "line"
)

func (e *Engine) consult(request Request, query move.Query, reply *Reply) error {
	game := query.Game
	switch request.Ask {
	case "":
	case AskHint:
		if !game.Over() {
			reply.Hint = new(e.coach.Hint(query))
		}
	case AskOutcomes:
		if !game.Variant().Solved() {
			return fmt.Errorf("%q is not solved, so it has no exact outcomes", request.Variant)
		}
		reply.Outcomes = e.coach.Prospects(game.Position)
	case AskVerdict:
		if request.At < 1 || request.At > game.Ply() {
			return fmt.Errorf(`"at" is %d, but must number one of the %d moves, from 1`, request.At, game.Ply())
		}
		reply.Verdict = new(e.coach.Judge(query, request.At-1))
	case AskLine:
		reply.Line = new(e.coach.Line(query))
	case AskPuzzle, AskSolve, AskTry:
		return e.answerPuzzle(request, query, reply)
	default:
		return fmt.Errorf("cannot ask for %.40q; choose from hint, outcomes, verdict, line, puzzle, solve, try", string(request.Ask))
	}
	return nil
}
