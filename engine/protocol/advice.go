package protocol

import "github.com/ninesquares/ninesquares/engine/internal/coach"

// Advice is the best move in a position, and why. Its fields are:
//
//	Square  tictactoe.Square    the move
//	Reason  Reason              why it is best
//	Squares []tictactoe.Square  the squares that the reason refers to
//	Moves   int                 both sides' moves until a forced win, where that is known
//	Avoid   []tictactoe.Square  the squares that lose, in a variant where a line loses
//	SendsTo *tictactoe.Board    the one small board that the opponent must then play in, if any
type Advice = coach.Advice

// A Prospect is what comes of playing a square, with best play from then on. Its fields are:
//
//	Square tictactoe.Square  the move
//	Result string            "win", "draw" or "loss"
//	Moves  int               both sides' moves until a win or a loss, this one included
type Prospect = coach.Prospect

// A Verdict judges one move. It is exact on a solved variant, and otherwise an estimate. Its fields are:
//
//	Grade   Grade    how good the move was
//	Best    Advice   the advice for the position before the move
//	Allowed *Advice  the opponent's answer, after an error that lets them force a win
//	Chance  int      X's expected score after the move, in percent
//	Weight  int      0 unless the move was an error; the game turned on the last of its weightiest moves
//	Fault   Fault    what was wrong with an error on a large board, if that is simple
//	Answer  *tictactoe.Square  the opponent's move that the fault speaks of, if any
type Verdict = coach.Verdict

// A Line is best play by both sides from a position. Its fields are:
//
//	Moves  []tictactoe.Square  to the end of the game if Proven; otherwise a few, and an estimate
//	Proven bool                whether the result holds against any play
//	Chance int                 X's expected score before the first of the moves, in percent
type Line = coach.Line

// Reason is a string that says why a move is best.
type Reason = coach.Reason

// The reasons. Where several are true, the first is given.
const (
	Wins       Reason = coach.Wins       // "wins": ends the game at once
	OnlyMove   Reason = coach.OnlyMove   // "only-move": has no alternative
	Forks      Reason = coach.Forks      // "forks": threatens to win on two Squares, and no reply stops both
	Blocks     Reason = coach.Blocks     // "blocks": takes a square on which the opponent could win
	ForcesWin  Reason = coach.ForcesWin  // "forces-win": wins against any defence
	StopsFork  Reason = coach.StopsFork  // "stops-fork": leaves no fork, where another move would leave one on Squares
	OnlyDraw   Reason = coach.OnlyDraw   // "only-draw": is the one move that does not lose
	HoldsOut   Reason = coach.HoldsOut   // "holds-out": loses like every other move, but no sooner than any
	TakesBoard Reason = coach.TakesBoard // "takes-board": wins a small board
	Strongest  Reason = coach.Strongest  // "strongest": has no simple reason
)

// The reasons of the large boards, given only where none of those above is but Strongest.
// A four threatens to win at once, and an open three threatens a four with both ends open.
const (
	DoubleThreat   Reason = coach.DoubleThreat   // "double-threat": makes a four or an open three in two directions
	StopsDouble    Reason = coach.StopsDouble    // "stops-double": takes a square on which the opponent would do that
	Threatens      Reason = coach.Threatens      // "threatens": threatens to win at once
	MakesThree     Reason = coach.MakesThree     // "makes-three": makes an open three
	StopsThree     Reason = coach.StopsThree     // "stops-three": takes a square on which the opponent would make one
	SavesBoard     Reason = coach.SavesBoard     // "saves-board": takes a square on which the opponent would win a small board
	ThreatensBoard Reason = coach.ThreatensBoard // "threatens-board": makes its side's first threat to win a small board
)

// Fault is a string that says what was wrong with a move.
type Fault = coach.Fault

// The faults.
const (
	LeavesThree    Fault = coach.LeavesThree    // "leaves-three": the Answer turns an open three into an open four
	AllowsDouble   Fault = coach.AllowsDouble   // "allows-double": the Answer makes a four or an open three in two directions
	Strays         Fault = coach.Strays         // "strays": the move is more than three squares from every mark
	AllowsThree    Fault = coach.AllowsThree    // "allows-three": the Answer makes an open three
	GivesFreeMove  Fault = coach.GivesFreeMove  // "gives-free-move": the opponent may play in any of several boards
	GivesLineBoard Fault = coach.GivesLineBoard // "gives-line-board": the Answer wins the second board of a line whose third is open
	GivesBoard     Fault = coach.GivesBoard     // "gives-board": the Answer wins a small board
	AllowsBlock    Fault = coach.AllowsBlock    // "allows-block": the Answer takes a square on which the mover would win a small board
	AllowsThreat   Fault = coach.AllowsThreat   // "allows-threat": the Answer makes its side's first threat to win a small board
)

// Grade is a string that says how good a move was.
type Grade = coach.Grade

// The grades, best first.
const (
	Good      Grade = coach.Good      // "good": keeps the best result available
	Slower    Grade = coach.Slower    // "slower": still wins, but not by the shortest way
	Slip      Grade = coach.Slip      // "slip": a move of the loser's, estimated a little worse than the best
	MissedWin Grade = coach.MissedWin // "missed-win": gives up a win
	Mistake   Grade = coach.Mistake   // "mistake": gives the opponent a win, or a clearly better chance
)
