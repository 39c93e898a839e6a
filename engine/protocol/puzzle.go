package protocol

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/ninesquares/ninesquares/engine/internal/puzzle"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// The questions about puzzles. Each needs Request.Win, from 1 to [MaxWin].
// A solution is exact: a search that runs out of time, which Request.Millis may set, is an error.
const (
	// AskPuzzle fills Reply.Puzzle with the puzzle that Request.Seed picks.
	AskPuzzle Question = "puzzle"
	// AskSolve fills Reply.Solution for the side to move, which has Request.Win moves to win in.
	AskSolve Question = "solve"
	// AskTry fills Reply.Solution for the side that played the last of Request.Moves,
	// which had Request.Win moves to win in, that one included.
	AskTry Question = "try"
)

// A Puzzle is a position in which the side to move can force a win.
type Puzzle struct {
	Moves []tictactoe.Square `json:"moves"`
	// Win counts that side's own moves, the winning one included, against the longest defence.
	Win int `json:"win"`
	// ID is the same for puzzles whose positions are, turned or mirrored.
	ID string `json:"id"`
}

// A Solution says whether a side can force a win in the moves that it has, and how.
type Solution struct {
	// Win is the fewest of its own moves that win against any defence, or 0 if it has too few.
	// For AskTry it counts the move tried: 0 is a wrong move, and 1 has won the game.
	Win int `json:"win"`
	// Line is both sides' play after Request.Moves, so for AskTry it begins with the defender's answer.
	// With a Win, it is the quickest win against the longest defence, to the end of the game.
	// After a wrong move it is a short refutation, and is empty only if the game is over.
	Line []tictactoe.Square `json:"line,omitempty"`
}

// MaxWin returns the length of a variant's longest puzzles, or 0 if it has none.
func MaxWin(v *tictactoe.Variant) int {
	if v.Solved() && v.MarksKept() == 0 {
		return 0
	}
	return puzzle.MaxWin
}

// solveTime is how long AskSolve and AskTry may take without Request.Millis. Then the reply is an error.
const solveTime = 5 * time.Second

func (e *Engine) answerPuzzle(request Request, query move.Query, reply *Reply) (err error) {
	variant := query.Game.Variant()
	switch longest := MaxWin(variant); {
	case longest == 0:
		return fmt.Errorf("%q has no puzzles: its games are too short", request.Variant)
	case request.Win < 1 || request.Win > longest:
		return fmt.Errorf(`"win" is %d, but must be from 1 to %d`, request.Win, longest)
	case request.Ask == AskTry && query.Game.Ply() == 0:
		return errors.New(`"moves" is empty, but must end with the move to try`)
	}
	if request.Ask == AskPuzzle {
		var game tictactoe.Game
		game, err = e.solver.Make(variant, request.Win, request.Seed, request.Avoid...)
		reply.Puzzle = &Puzzle{Moves: game.Moves(), Win: request.Win}
		if err == nil {
			reply.Puzzle.ID = game.ID()
		}
	} else {
		solve := e.solver.Solve
		if request.Ask == AskTry {
			solve = e.solver.Try
		}
		query.Think = cmp.Or(query.Think, solveTime)
		reply.Solution = new(Solution)
		reply.Solution.Win, reply.Solution.Line, err = solve(query, request.Win)
	}
	*reply.Nodes += e.solver.Nodes()
	return err
}
