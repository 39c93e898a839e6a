// Package protocol is the engine's interface: one request in, one reply
// out, as JSON. It knows nothing of how either travels, or of how package thinker finds the reply.
package protocol

import (
	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A Request describes a position, and what is wanted of it.
type Request struct {
	// ID is copied to the reply.
	ID      int64              `json:"id"`
	Variant string             `json:"variant"`
	Moves   []tictactoe.Square `json:"moves,omitempty"`
	// Level, if set, asks for the computer's move.
	Level Level `json:"level,omitempty"`
	// Seed picks among equally good moves.
	Seed uint64 `json:"seed,omitempty"`
	// Millis, if set, is how long to think in place of the level's own budget.
	Millis int `json:"millis,omitempty"`
	// Ask, if set, puts a question to the coach.
	Ask Question `json:"ask,omitempty"`
	// At numbers a move from 1, for AskVerdict.
	At int `json:"at,omitempty"`
	// Win counts one side's moves to a win, for AskPuzzle, AskSolve and AskTry.
	Win int `json:"win,omitempty"`
	// Avoid has the IDs of positions that AskPuzzle is to pass over while others remain. Once none does, the earliest comes first.
	Avoid []string `json:"avoid,omitempty"`
	// Skip, up to MaxSkip, is how many more of the different puzzles that Seed gives it is to pass over.
	Skip int `json:"skip,omitempty"`
}

// A Reply answers one Request. With an Error it holds nothing else but the ID.
type Reply struct {
	ID int64 `json:"id"`
	// Outcome is "playing", "x", "o" or "draw".
	Outcome string             `json:"outcome,omitempty"`
	Legal   []tictactoe.Square `json:"legal,omitzero"`
	Move    *tictactoe.Square  `json:"move,omitempty"`
	// Nodes counts the positions searched, or the playouts run.
	Nodes    *int                `json:"nodes,omitempty"`
	Hint     *analysis.Advice    `json:"hint,omitempty"`
	Outcomes []analysis.Prospect `json:"outcomes,omitempty"`
	Verdict  *analysis.Verdict   `json:"verdict,omitempty"`
	Error    string              `json:"error,omitempty"`
	Line     *analysis.Line      `json:"line,omitempty"`
	Puzzle   *Puzzle             `json:"puzzle,omitempty"`
	Solution *Solution           `json:"solution,omitempty"`
}

// Level is how well the computer plays.
type Level string

// The levels.
const (
	Beginner Level = "beginner"
	Easy     Level = "easy"
	Medium   Level = "medium"
	Hard     Level = "hard"
	Expert   Level = "expert"
)

// Levels lists the levels, weakest first.
func Levels() []Level { return []Level{Beginner, Easy, Medium, Hard, Expert} }
