// Package game is a game as a setup and its moves: how it is replayed through the rules, and how
// two copies of it compare and merge. It knows nothing of storage or of links.
package game

import (
	"slices"

	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A Game is a setup and its moves, in either Tic-tac-toe or Treasure Hunt.
type Game struct {
	ID ID
	Setup
	Branch
}

// A Branch is one sequence of moves in a game, and what goes with it.
type Branch struct {
	// Moves ends with the Undone ones, which Redo would play.
	Moves  Moves `json:"moves,omitempty"`
	Undone int   `json:"undone,omitempty"`
	Flags  []int `json:"flags,omitempty"`
	// DigsBeforeHints holds, for each hint taken in a hunt, how many digs had been made.
	DigsBeforeHints []int `json:"hinted,omitempty"`
	// HintedMoves numbers, from 1, the moves of Tic-tac-toe that a hint gave.
	HintedMoves []int `json:"starred,omitempty"`
	// Late is set on a daily map dug outside its day, which adds nothing to a streak.
	Late bool `json:"late,omitempty"`
	// ToBeat is how the friend who shared a map did on it: the digs of their win, or NotFound.
	ToBeat int `json:"toBeat,omitempty"`
	// Ending follows from the moves. It is stored so that scores need no replay.
	Ending
	Scoring Scoring `json:"scoring,omitempty"`
	RemoteState
	// At is when the branch was last played or opened, in milliseconds since 1970.
	At int64 `json:"at,omitempty"`
}

// NotFound is the ToBeat of a friend who lost.
const NotFound = -1

// Played returns the moves that are on the board.
func (b Branch) Played() Moves { return slices.Clip(b.Moves[:len(b.Moves)-b.Undone]) }

// Over reports whether the game has ended.
func (b Branch) Over() bool { return b.Result != Unfinished }

// Begun reports whether a person has put anything into the game.
func (g Game) Begun() bool {
	given := 0
	switch {
	case g.Practice:
		given = g.From
	case g.Computer(g.Seat(tictactoe.X)):
		given = 1
	}
	return len(g.Moves) > given || g.Over() || len(g.Flags) > 0 || len(g.DigsBeforeHints) > 0 || g.PeerID != "" || g.Room != ""
}

// FirstsTurn reports whether the next move is the first seat's.
func (g Game) FirstsTurn() bool { return (len(g.Played())%2 == 0) != g.Swapped }
