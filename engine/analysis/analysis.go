// Package analysis holds what the coach says of a position or a move, as it
// travels in a reply of package protocol. It is data alone: it runs no search,
// and has no words for a player.
package analysis

import "github.com/ninesquares/ninesquares/engine/tictactoe"

// Advice is the best move in a position, and why.
type Advice struct {
	Square tictactoe.Square `json:"square"`
	Reason Reason           `json:"reason"`
	// Squares are those that the reason refers to.
	Squares []tictactoe.Square `json:"squares,omitempty"`
	// Moves counts both sides' moves until a forced win, where that is known.
	Moves int `json:"moves,omitempty"`
	// Avoid lists the squares that lose, in a variant where a line loses.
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
	// Answer is the opponent's move that the fault refers to, if any.
	Answer *tictactoe.Square `json:"answer,omitempty"`
}

// A Line is best play by both sides from a position.
type Line struct {
	Moves []tictactoe.Square `json:"moves"`
	// Proven says that the moves run to the end of the game, and that its result holds against any play.
	// Otherwise they are a few moves, and an estimate.
	Proven bool `json:"proven"`
	// Chance is X's expected score before the first of the moves, in percent.
	Chance int `json:"chance"`
}

// A Reason says why a move is best.
type Reason string

// The reasons. Where several are true, the first is given.
const (
	Wins       Reason = "wins"        // ends the game at once
	OnlyMove   Reason = "only-move"   // has no alternative
	Forks      Reason = "forks"       // threatens to win on two Squares, and no reply stops both
	Blocks     Reason = "blocks"      // takes a square on which the opponent could win
	ForcesWin  Reason = "forces-win"  // wins against any defence
	StopsFork  Reason = "stops-fork"  // leaves no fork, where another move would leave one on Squares
	OnlyDraw   Reason = "only-draw"   // is the one move that does not lose
	HoldsOut   Reason = "holds-out"   // loses like every other move, but no sooner than any
	TakesBoard Reason = "takes-board" // wins a small board
	Strongest  Reason = "strongest"   // has no simple reason
)

// The reasons of the large boards, given only where none of those above is but Strongest.
// A four threatens to win at once, and an open three threatens a four with both ends open.
const (
	DoubleThreat   Reason = "double-threat"   // makes a four or an open three in two directions
	StopsDouble    Reason = "stops-double"    // takes a square on which the opponent would do that
	Threatens      Reason = "threatens"       // threatens to win at once
	MakesThree     Reason = "makes-three"     // makes an open three
	StopsThree     Reason = "stops-three"     // takes a square on which the opponent would make one
	SavesBoard     Reason = "saves-board"     // takes a square on which the opponent would win a small board
	ThreatensBoard Reason = "threatens-board" // makes its side's first threat to win a small board
)

// A Fault says what was wrong with a move.
type Fault string

// The faults.
const (
	LeavesThree    Fault = "leaves-three"     // the Answer turns an open three into an open four
	AllowsDouble   Fault = "allows-double"    // the Answer makes a four or an open three in two directions
	Strays         Fault = "strays"           // the move is more than three squares from every mark
	AllowsThree    Fault = "allows-three"     // the Answer makes an open three
	GivesFreeMove  Fault = "gives-free-move"  // the opponent may play in any of several boards
	GivesLineBoard Fault = "gives-line-board" // the Answer wins the second board of a line whose third is open
	GivesBoard     Fault = "gives-board"      // the Answer wins a small board
	AllowsBlock    Fault = "allows-block"     // the Answer takes a square on which the mover would win a small board
	AllowsThreat   Fault = "allows-threat"    // the Answer makes its side's first threat to win a small board
)

// A Grade says how good a move was.
type Grade string

// The grades, best first.
const (
	Good      Grade = "good"       // keeps the best result available
	Slower    Grade = "slower"     // still wins, but not by the shortest way
	Slip      Grade = "slip"       // a move of the loser's, estimated a little worse than the best
	MissedWin Grade = "missed-win" // gives up a win
	Mistake   Grade = "mistake"    // gives the opponent a win, or a clearly better chance
)

// EstimatedMoves is the length of a Line that is not proven. More would be guesswork.
const EstimatedMoves = 4
