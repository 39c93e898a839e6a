package match

import (
	"time"

	"github.com/ninesquares/ninesquares/engine/protocol"
)

// The computer takes at least this long, so that the person sees their own mark land first.
const (
	shortestPause = 400 * time.Millisecond
	longestPause  = 650 * time.Millisecond
)

// Thinking reports whether the computer is working on its move.
func (t *Table) Thinking() bool { return t.computersTurn() && t.failure == nil }

// Failure returns why the engine did not answer, if it did not. Resume clears it, and lets the computer try again.
func (t *Table) Failure() error { return t.failure }

func (t *Table) computersTurn() bool { return !t.game.Over() && t.isComputer(t.game.Turn()) }

func (t *Table) request() protocol.Request {
	return protocol.Request{Variant: t.record.Variant, Moves: t.record.Moves, Seed: uint64(t.needs.Random.Uint32())}
}

// unchanged returns a test of whether the position is still the present one.
func (t *Table) unchanged() func() bool {
	position := t.position
	return func() bool { return t.position == position }
}

// ask passes on the engine's reply only if it is not stale.
func (t *Table) ask(request protocol.Request, use func(protocol.Reply)) {
	wanted := t.unchanged()
	t.needs.Engine.Ask(request, wanted, func(reply protocol.Reply, err error) {
		switch {
		case !wanted():
		case err != nil:
			t.failure, t.hintWanted, t.review = err, false, nil
		default:
			t.failure = nil
			use(reply)
		}
	})
}

// askComputer plays the reply once both it and the end of the pause have come.
func (t *Table) askComputer() {
	wanted, awaited := t.unchanged(), 2
	var reply protocol.Reply
	arrive := func() {
		if awaited--; awaited == 0 && wanted() {
			t.play(*reply.Move)
		}
	}
	request := t.request()
	request.Level = protocol.Level(t.record.Vs)
	t.needs.After(shortestPause+time.Duration(t.needs.Random.Int64N(int64(longestPause-shortestPause))), arrive)
	t.ask(request, func(r protocol.Reply) {
		reply = r
		arrive()
	})
}
