package thinker

import (
	"fmt"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/protocol"
)

func (t *Thinker) consult(request protocol.Request, query move.Query, reply *protocol.Reply) error {
	game := query.Game
	switch request.Ask {
	case "":
	case protocol.AskHint:
		if !game.Over() {
			reply.Hint = new(t.coach.Hint(query))
		}
	case protocol.AskOutcomes:
		if !game.Variant().Solved() {
			return fmt.Errorf("%q is not solved, so it has no exact outcomes", request.Variant)
		}
		reply.Outcomes = t.coach.Prospects(game.Position)
	case protocol.AskVerdict:
		if request.At < 1 || request.At > game.Ply() {
			return fmt.Errorf(`"at" is %d, but must number one of the %d moves, from 1`, request.At, game.Ply())
		}
		reply.Verdict = new(t.coach.Judge(query, request.At-1))
	case protocol.AskLine:
		reply.Line = new(t.coach.Line(query))
	case protocol.AskPuzzle, protocol.AskSolve, protocol.AskTry:
		return t.answerPuzzle(request, query, reply)
	default:
		return fmt.Errorf("cannot ask for %.40q; choose from hint, outcomes, verdict, line, puzzle, solve, try", string(request.Ask))
	}
	return nil
}
