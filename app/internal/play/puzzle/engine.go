package puzzle

import (
	"github.com/ninesquares/ninesquares/app/internal/play/table"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// searchMillis is how long a search may take, so that it ends before the worker is taken for dead.
const searchMillis = 8000

// An asker puts questions to the engine, and passes on a reply only while it is wanted.
type asker struct {
	session *Session
	wanted  func() bool
	millis  int
}

// whileUnchanged returns an asker for as long as the attempt is as it is now.
func (s *Session) whileUnchanged() asker {
	a, step := s.Shown, s.Shown.Step
	return asker{s, func() bool { return s.Shown == a && a.Step == step }, searchMillis}
}

func (a asker) send(request protocol.Request, use func(*protocol.Reply, error)) {
	request.Millis = a.millis
	a.session.engine.Ask(request, a.wanted, func(reply protocol.Reply, err error) {
		if a.wanted() {
			use(&reply, err)
		}
	})
}

// solve asks for a solution, and passes it on only if the rules bear it out.
func (a asker) solve(question protocol.Question, game *tictactoe.Game, win int, use func(*protocol.Solution, error)) {
	solver, played := game.Turn(), 0
	if question == protocol.AskTry {
		solver, played = solver.Other(), 1
	}
	a.send(protocol.Request{Ask: question, Variant: game.Variant().ID(), Moves: game.Moves(), Win: win}, func(reply *protocol.Reply, err error) {
		solution := reply.Solution
		if err == nil && solution == nil {
			err = table.ErrBadReply
		}
		if err == nil {
			end, illegal := tictactoe.Replay(game.Variant(), append(game.Moves(), solution.Line...))
			won := end.Outcome().Winner() == solver
			inTime := solution.Win <= win && played+len(solution.Line) == 2*solution.Win-1
			if illegal != nil || solution.Win != 0 && (!won || !inTime) {
				err = table.ErrBadReply
			}
		}
		use(solution, err)
	})
}
