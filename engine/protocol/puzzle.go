package protocol

import "github.com/ninesquares/ninesquares/engine/tictactoe"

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

// LongestWin is the length of the longest puzzle. Each move more multiplies the work by about the number of legal moves.
const LongestWin = 5

// MaxSkip is the limit of Request.Skip.
const MaxSkip = 39

// MaxWin returns the length of a variant's longest puzzles, or 0 if it has none.
func MaxWin(v *tictactoe.Variant) int {
	if v.Solved() && v.MarksKept() == 0 {
		return 0
	}
	return LongestWin
}
