package game

import "cmp"

// An Ending is how a game ended. It is zero until then.
type Ending struct {
	Result Result `json:"result,omitempty"`
	Reason Reason `json:"reason,omitempty"`
	// OverPar is by how many digs a Clue Hunt's win exceeded par.
	OverPar int `json:"overPar,omitempty"`
}

// A Reason is why a game ended.
type Reason string

// The reasons.
const (
	// ByPlay is an ending that the moves show: a line, a full board, the treasure or a bomb.
	ByPlay Reason = ""
	// Resignation is Drawn if both players resigned.
	Resignation Reason = "resign"
)

// Concessions lists the reasons for which a player can give a game up. Each is a key in a message.
func Concessions() []Reason { return []Reason{Resignation} }

// Conceded reports whether the players, and not the moves, decided the Result.
func (e Ending) Conceded() bool { return e.Reason != ByPlay }

// concessions counts the players who have given up the win. Within a game it only rises.
func (e Ending) concessions() int {
	switch {
	case !e.Conceded():
		return 0
	case e.Result == Drawn:
		return 2
	}
	return 1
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
	Hinted   bool    `json:"hinted,omitempty"`
	Flawless bool    `json:"flawless,omitempty"`
	Late     bool    `json:"late,omitempty"`
	Scoring  Scoring `json:"scoring,omitempty"`
}

// Summary returns the branch's summary.
func (b Branch) Summary() Summary {
	return Summary{b.Ending, len(b.DigsBeforeHints) > 0, b.Flawless, b.Late, b.Scoring}
}

// Compare puts the better of two attempts at one game last: a win in time is best, and no ending worst.
func (s Summary) Compare(other Summary) int {
	return cmp.Or(
		compareBools(s.Result != Unfinished, other.Result != Unfinished),
		cmp.Compare(s.concessions(), other.concessions()),
		compareBools(s.Result == FirstWon, other.Result == FirstWon),
		compareBools(!s.Late, !other.Late),
		compareBools(s.Scoring == InTotals, other.Scoring == InTotals),
		compareBools(!s.Hinted, !other.Hinted),
		cmp.Compare(other.OverPar, s.OverPar),
		compareBools(s.Flawless, other.Flawless),
	)
}
