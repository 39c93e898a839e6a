package coach

import "github.com/ninesquares/ninesquares/engine/tictactoe"

// Package protocol exports the types in this file, so a released field keeps
// its place and its JSON, and a new one goes last.

// Reason is why a move is best.
type Reason string

// The reasons.
const (
	Wins       Reason = "wins"
	OnlyMove   Reason = "only-move"
	Forks      Reason = "forks"
	Blocks     Reason = "blocks"
	ForcesWin  Reason = "forces-win"
	StopsFork  Reason = "stops-fork"
	OnlyDraw   Reason = "only-draw"
	HoldsOut   Reason = "holds-out"
	TakesBoard Reason = "takes-board"
	Strongest  Reason = "strongest"

	DoubleThreat   Reason = "double-threat"
	StopsDouble    Reason = "stops-double"
	Threatens      Reason = "threatens"
	MakesThree     Reason = "makes-three"
	StopsThree     Reason = "stops-three"
	SavesBoard     Reason = "saves-board"
	ThreatensBoard Reason = "threatens-board"
)

// A Fault is what was wrong with a move.
type Fault string

// The faults.
const (
	LeavesThree    Fault = "leaves-three"
	AllowsDouble   Fault = "allows-double"
	Strays         Fault = "strays"
	AllowsThree    Fault = "allows-three"
	GivesFreeMove  Fault = "gives-free-move"
	GivesLineBoard Fault = "gives-line-board"
	GivesBoard     Fault = "gives-board"
	AllowsBlock    Fault = "allows-block"
	AllowsThreat   Fault = "allows-threat"
)

// Grade is how good a move was.
type Grade string

// The grades.
const (
	Good      Grade = "good"
	Slower    Grade = "slower"
	Slip      Grade = "slip"
	MissedWin Grade = "missed-win"
	Mistake   Grade = "mistake"
)

// Advice is the best move in a position, and why.
type Advice struct {
	Square tictactoe.Square `json:"square"`
	Reason Reason           `json:"reason"`
	// Squares are those that the reason refers to.
	Squares []tictactoe.Square `json:"squares,omitempty"`
	// Moves counts both sides' moves until a forced win, where that is known.
	Moves int `json:"moves,omitempty"`
	// Avoid lists the squares to keep away from, in a variant where a line loses.
	Avoid []tictactoe.Square `json:"avoid,omitempty"`
	// SendsTo is the one small board that the opponent would have to play in, if any.
	SendsTo *tictactoe.Board `json:"sendsTo,omitempty"`
}

// A Prospect is what comes of playing a square, with best play from then on.
type Prospect struct {
	Square tictactoe.Square `json:"square"`
	// Result is "win", "draw" or "loss".
	Result string `json:"result"`
	// Moves counts both sides' moves until a win or a loss, this one included.
	Moves int `json:"moves,omitempty"`
}

// A Verdict judges one move. It is exact on a solved variant, and otherwise an estimate.
type Verdict struct {
	Grade Grade `json:"grade"`
	// Best is the advice for the position before the move.
	Best Advice `json:"best"`
	// Allowed is the opponent's answer, after an error that lets them force a win.
	Allowed *Advice `json:"allowed,omitempty"`
	// Chance is X's expected score after the move, in percent.
	Chance int `json:"chance"`
	// Weight is 0 unless the move was an error. The game turned on the last of its weightiest moves.
	Weight int `json:"weight,omitempty"`
	// Fault is what was wrong with an error on a large board, if that is simple and the best move is free of it.
	Fault Fault `json:"fault,omitempty"`
	// Answer is the opponent's move that the fault speaks of, if it speaks of one.
	Answer *tictactoe.Square `json:"answer,omitempty"`
}

// A Line is best play by both sides from a position.
type Line struct {
	Moves []tictactoe.Square `json:"moves"`
	// Proven says that the moves run to the end of the game, and that its result holds against any play.
	Proven bool `json:"proven"`
	// Chance is X's expected score before the first of the moves, in percent.
	Chance int `json:"chance"`
}
