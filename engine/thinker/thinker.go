// Package thinker answers the requests of package protocol, with the computer, the coach and the puzzles.
// The worker links it and the page does not, which keeps the searches and their weights out of the first download.
package thinker

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/ninesquares/ninesquares/engine/internal/coach"
	"github.com/ninesquares/ninesquares/engine/internal/puzzle"
	"github.com/ninesquares/ninesquares/engine/internal/search"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

const maxMillis = 60_000

// A Thinker answers requests one at a time, keeping its tables between them.
type Thinker struct {
	now      func() time.Time
	computer search.Computer
	coach    coach.Coach
	solver   puzzle.Solver
}

// New returns a Thinker that times its searches by now.
func New(now func() time.Time) *Thinker {
	t := &Thinker{now: now}
	t.coach.Computer = &t.computer
	return t
}

// Answer replies to a request. A bad one gets a reply whose Error names the cause.
func (t *Thinker) Answer(request protocol.Request) protocol.Reply {
	reply, err := t.answer(request)
	if err != nil {
		reply = protocol.Reply{Error: err.Error()}
	}
	reply.ID = request.ID
	return reply
}

func (t *Thinker) answer(request protocol.Request) (protocol.Reply, error) {
	query, err := t.query(request)
	if err != nil {
		return protocol.Reply{}, err
	}
	reply := protocol.Reply{Outcome: query.Game.Outcome().String(), Legal: query.Game.Legal(), Nodes: new(0)}
	if request.Level != "" && !query.Game.Over() {
		choice := t.computer.Choose(query)
		reply.Move, reply.Nodes = &choice.Square, &choice.Nodes
	}
	err = t.consult(request, query, &reply)
	return reply, err
}

func (t *Thinker) query(request protocol.Request) (move.Query, error) {
	started := t.now()
	query := move.Query{
		Seed:    request.Seed,
		Think:   time.Duration(request.Millis) * time.Millisecond,
		Elapsed: func() time.Duration { return t.now().Sub(started) },
	}
	if request.Variant == "" {
		return query, errors.New(`the request has no "variant"`)
	}
	if request.Millis < 0 || request.Millis > maxMillis {
		return query, fmt.Errorf(`"millis" is %d, but must be from 0 to %d`, request.Millis, maxMillis)
	}
	if request.Level != "" {
		rank := slices.Index(protocol.Levels(), request.Level)
		if rank < 0 {
			return query, fmt.Errorf("there is no level %.40q; choose from beginner, easy, medium, hard, expert", string(request.Level))
		}
		query.Level = move.Level(rank)
	}
	variant, err := tictactoe.Lookup(request.Variant)
	if err != nil {
		return query, err
	}
	query.Game, err = tictactoe.Replay(variant, request.Moves)
	return query, err
}
