package thinker

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// solveTime is how long AskSolve and AskTry may take without Request.Millis. Then the reply is an error.
const solveTime = 5 * time.Second

func (t *Thinker) answerPuzzle(request protocol.Request, query move.Query, reply *protocol.Reply) (err error) {
	variant := query.Game.Variant()
	switch longest := protocol.MaxWin(variant); {
	case longest == 0:
		return fmt.Errorf("%q has no puzzles: its games are too short", request.Variant)
	case request.Win < 1 || request.Win > longest:
		return fmt.Errorf(`"win" is %d, but must be from 1 to %d`, request.Win, longest)
	case request.Skip < 0 || request.Skip > protocol.MaxSkip:
		return fmt.Errorf(`"skip" is %d, but must be from 0 to %d`, request.Skip, protocol.MaxSkip)
	case request.Ask == protocol.AskTry && query.Game.Ply() == 0:
		return errors.New(`"moves" is empty, but must end with the move to try`)
	}
	if request.Ask == protocol.AskPuzzle {
		var game tictactoe.Game
		game, err = t.solver.Make(variant, request.Win, request.Seed, request.Skip, request.Avoid...)
		reply.Puzzle = &protocol.Puzzle{Moves: game.Moves(), Win: request.Win}
		if err == nil {
			reply.Puzzle.ID = game.ID()
		}
	} else {
		solve := t.solver.Solve
		if request.Ask == protocol.AskTry {
			solve = t.solver.Try
		}
		query.Think = cmp.Or(query.Think, solveTime)
		reply.Solution = new(protocol.Solution)
		reply.Solution.Win, reply.Solution.Line, err = solve(query, request.Win)
	}
	*reply.Nodes += t.solver.Nodes()
	return err
}
