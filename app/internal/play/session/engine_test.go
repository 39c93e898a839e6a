package session_test

import (
	"fmt"

	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A fakeEngine answers with any legal square, when its tab gets to it, and even if that is no longer wanted.
type fakeEngine struct {
	tab      *tab
	answered map[string]bool
}

func (e *fakeEngine) Ask(request protocol.Request, _ func() bool, answer func(protocol.Reply, error)) {
	e.tab.due = append(e.tab.due, func() { answer(e.reply(request), nil) })
}

func (e *fakeEngine) reply(request protocol.Request) protocol.Reply {
	variant, err := tictactoe.Lookup(request.Variant)
	if err != nil {
		e.tab.Fatalf("the engine was asked %+v: %v", request, err)
	}
	if request.Ask == protocol.AskVerdict {
		request.Moves = request.Moves[:request.At-1]
	}
	game, err := tictactoe.Replay(variant, request.Moves)
	if err != nil || game.Over() {
		e.tab.Fatalf("the engine was asked %+v, which has no move: %v", request, err)
	}
	square := pick(e.tab.world, game.Legal())
	e.answered[answerKey(request.Ask, game, square)] = true
	advice := analysis.Advice{Square: square}
	return protocol.Reply{Move: &square, Hint: &advice, Verdict: &analysis.Verdict{Best: advice}}
}

// gave reports whether square has been the answer to a question about this very position.
func (e *fakeEngine) gave(question protocol.Question, game tictactoe.Game, square tictactoe.Square) bool {
	return e.answered[answerKey(question, game, square)]
}

func answerKey(question protocol.Question, game tictactoe.Game, square tictactoe.Square) string {
	return fmt.Sprint(question, game.Variant().ID(), game.Moves(), square)
}
