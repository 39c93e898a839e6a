package match

import (
	"errors"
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

// Failure returns why the computer could not move, if it could not. Resume tries again.
func (t *Table) Failure() error { return t.failure }

func (t *Table) computersTurn() bool { return !t.game.Over() && t.isComputer(t.game.Turn()) }

func (t *Table) request() protocol.Request {
	return protocol.Request{Variant: t.record.Variant, Moves: t.record.Moves, Seed: uint64(t.needs.Random.Uint32())}
}

// askComputer plays the reply once both it and the end of the pause have come.
func (t *Table) askComputer() {
	asked, awaited := t.position, 2
	var reply protocol.Reply
	var failure error
	arrive := func() {
		if awaited--; awaited > 0 || t.position != asked {
			return
		}
		if failure == nil && (reply.Move == nil || !t.game.Allows(*reply.Move)) {
			failure = errors.New("it gave no legal move")
		}
		if t.failure = failure; failure == nil {
			t.play(*reply.Move)
		}
	}
	request := t.request()
	request.Level = protocol.Level(t.record.Vs)
	t.needs.After(shortestPause+time.Duration(t.needs.Random.Int64N(int64(longestPause-shortestPause))), arrive)
	t.needs.Engine.Ask(request, func(r protocol.Reply, err error) {
		reply, failure = r, err
		arrive()
	})
}
