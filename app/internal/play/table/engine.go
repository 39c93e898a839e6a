package table

import (
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/protocol"
)

// An Engine answers requests later, on the goroutine that uses the Table.
// It may skip one that is no longer wanted.
type Engine interface {
	Ask(request protocol.Request, wanted func() bool, answer func(protocol.Reply, error))
}

// ErrBadReply is the failure of a reply that does not fit the game.
var ErrBadReply error = words.Error{Key: "worker.badReply"}

// AskEngine asks about the game on show, or about the request's own moves if it has any.
// It drops the reply if the game has changed meanwhile.
func (t *Table) AskEngine(request protocol.Request, use func(protocol.Reply, error)) {
	t.AskEngineWhile(func() bool { return true }, request, use)
}

// AskEngineWhile is AskEngine, but also drops the reply unless it is still wanted.
func (t *Table) AskEngineWhile(wanted func() bool, request protocol.Request, use func(protocol.Reply, error)) {
	request.Variant, request.Seed = t.Game().Variant, uint64(t.deps.Random.Uint32())
	if request.Moves == nil {
		request.Moves = t.Position().Moves()
	}
	unchanged := t.Unchanged()
	current := func() bool { return unchanged() && wanted() }
	t.engine.Ask(request, current, func(reply protocol.Reply, err error) {
		if current() {
			use(reply, err)
		}
	})
}
