package protocol

import (
	"errors"
	"fmt"
	"time"

	"github.com/ninesquares/ninesquares/engine/internal/coach"
	"github.com/ninesquares/ninesquares/engine/internal/puzzle"
	"github.com/ninesquares/ninesquares/engine/internal/search"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

const maxMillis = 60_000

// An Engine answers requests one at a time, keeping its tables between them.
type Engine struct {
	now      func() time.Time
	computer search.Computer
	coach    coach.Coach
	solver   puzzle.Solver
}

// NewEngine returns an engine that times its searches by now.
func NewEngine(now func() time.Time) *Engine {
	e := &Engine{now: now}
	e.coach.Computer = &e.computer
	return e
}

// Answer replies to a request. A bad one gets a reply whose Error names the cause.
func (e *Engine) Answer(request Request) Reply {
	reply, err := e.answer(request)
	if err != nil {
		reply = Reply{Error: err.Error()}
	}
	reply.ID = request.ID
	return reply
}

func (e *Engine) answer(request Request) (Reply, error) {
	query, err := e.query(request)
	if err != nil {
		return Reply{}, err
	}
	reply := Reply{Outcome: query.Game.Outcome().String(), Legal: query.Game.Legal(), Nodes: new(0)}
	if request.Level != "" && !query.Game.Over() {
		choice := e.computer.Choose(query)
		reply.Move, reply.Nodes = &choice.Square, &choice.Nodes
	}
	err = e.consult(request, query, &reply)
	return reply, err
}

func (e *Engine) query(request Request) (move.Query, error) {
	started := e.now()
	query := move.Query{
		Seed:    request.Seed,
		Think:   time.Duration(request.Millis) * time.Millisecond,
		Elapsed: func() time.Duration { return e.now().Sub(started) },
	}
	if request.Variant == "" {
		return query, errors.New(`the request has no "variant"`)
	}
	if request.Millis < 0 || request.Millis > maxMillis {
		return query, fmt.Errorf(`"millis" is %d, but must be from 0 to %d`, request.Millis, maxMillis)
	}
	if request.Level != "" {
		rank, err := request.Level.rank()
		if err != nil {
			return query, err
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
