// Package table holds the game of Tic-tac-toe on show and its two players, which playing here,
// playing a friend elsewhere and the review all share. It knows none of those, and nothing of the screen.
package table

import (
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A Table is the game of Tic-tac-toe on show, and its players.
type Table struct {
	*session.Session[tictactoe.Game]

	// OnPersonChange, if set, is called after a person here has changed their name or character.
	OnPersonChange func()

	deps   session.Deps
	engine Engine
}

// New returns a table with the game that was last on show.
func New(deps session.Deps, engine Engine) *Table {
	return &Table{deps: deps, engine: engine, Session: session.New(deps, deps.Store.Matches, session.Rules[tictactoe.Game]{
		Replay: func(saved game.Game) (tictactoe.Game, error) { return saved.Match() },
		Play: func(g tictactoe.Game, square int) (tictactoe.Game, error) {
			return g.Play(tictactoe.Square(square))
		},
		Ending:  func(setup game.Setup, g tictactoe.Game) game.Ending { return setup.MatchEnding(g) },
		Holder:  func(setup game.Setup, g tictactoe.Game) session.Holder { return holder(setup, g.Turn()) },
		Default: game.DefaultSetup,
	})}
}

// TurnLength returns how many moves lie between two turns of the people here.
func (t *Table) TurnLength() int {
	if t.Holder(t.Position().Turn().Other()) != session.Here {
		return 2
	}
	return 1
}

// UndoTurn takes back the last turn of a person here, and any answer to it.
func (t *Table) UndoTurn() {
	moves := t.TurnLength()
	if t.Amend(func(branch *game.Branch) { branch.Undone += moves }) {
		t.Note(session.Undone, 0)
	}
}

// Practise starts a practice game on this device, from some moves of the variant on show.
func (t *Table) Practise(moves game.Moves) {
	setup := t.LocalSetup()
	setup.Practice = true
	t.Start(setup, moves...)
}
