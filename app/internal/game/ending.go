package game

import "cmp"

// An Ending is how a game ended. It is zero until then.
type Ending struct {
	Result Result `json:"result,omitempty"`
	// OverPar is by how many digs a Clue Hunt's win exceeded par.
	OverPar int `json:"overPar,omitempty"`
}

// A Result says who won.
type Result string

// The results. A hunt's player has the first seat.
const (
	Unfinished Result = ""
	FirstWon   Result = "first"
	SecondWon  Result = "second"
	Drawn      Result = "draw"
	HuntLost   Result = "lost"
)

// Scoring says whether a finished game adds to a score.
type Scoring string

// The scorings.
const (
	Scored Scoring = ""
	// Unscored is a practice game, one that arrived finished, or a second ending of one already scored.
	Unscored Scoring = "none"
	// InTotals is a game that version 1 has already added to its totals.
	InTotals Scoring = "totals"
)

// A Summary is all that scores and streaks need to know of how a game went.
type Summary struct {
	Ending
	Hinted  bool    `json:"hinted,omitempty"`
	Late    bool    `json:"late,omitempty"`
	Scoring Scoring `json:"scoring,omitempty"`
}

// Summary returns the branch's summary.
func (b Branch) Summary() Summary {
	return Summary{b.Ending, len(b.DigsBeforeHints) > 0, b.Late, b.Scoring}
}

// Compare puts the better of two attempts at one game last: a win in time is best, and no ending worst.
func (s Summary) Compare(other Summary) int {
	return cmp.Or(
		compareBools(s.Result != Unfinished, other.Result != Unfinished),
		compareBools(s.Result == FirstWon, other.Result == FirstWon),
		compareBools(!s.Late, !other.Late),
		compareBools(s.Scoring == InTotals, other.Scoring == InTotals),
		compareBools(!s.Hinted, !other.Hinted),
		cmp.Compare(other.OverPar, s.OverPar),
	)
}
