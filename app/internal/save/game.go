package save

import (
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// An ID names one game, in every tab and on every device.
type ID string

// NewID returns an ID of 48 random bits.
func NewID(random *rand.Rand) ID { return shortID(random.Uint64()) }

func derivedID(from []byte) ID {
	hash := fnv.New64a()
	hash.Write(from)
	sum := hash.Sum64()
	return shortID(sum ^ sum<<32) // FNV's last bytes reach only its low bits.
}

func shortID(bits uint64) ID { return ID(strconv.FormatUint(bits>>16, 36)) }

// A Game is a setup and its moves, in either Tic-tac-toe or Treasure Hunt.
type Game struct {
	ID ID
	Setup
	Line
}

// A Line is one sequence of moves in a game, and what goes with it.
type Line struct {
	// Moves ends with the Undone ones, which Redo would play.
	Moves  []int `json:"moves,omitempty"`
	Undone int   `json:"undone,omitempty"`
	Flags  []int `json:"flags,omitempty"`
	// Hinted holds, for each hint taken in a hunt, how many digs had been made.
	Hinted []int `json:"hinted,omitempty"`
	// Starred numbers, from 1, the moves of Tic-tac-toe that a hint gave.
	Starred []int `json:"starred,omitempty"`
	// Late is set on a daily map dug outside its day, which adds nothing to a streak.
	Late bool `json:"late,omitempty"`
	// ToBeat is how the friend who shared a map did on it: the digs of their win, or NotFound.
	ToBeat int `json:"toBeat,omitempty"`
	// Ending follows from the moves. It is stored so that scores need no replay.
	Ending
	Scoring Scoring `json:"scoring,omitempty"`
	Exchange
	// At is when the line was last played or opened, in milliseconds since 1970.
	At int64 `json:"at,omitempty"`
}

// NotFound is the ToBeat of a friend who lost.
const NotFound = -1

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

// Played returns the moves that are on the board.
func (l Line) Played() []int { return slices.Clip(l.Moves[:len(l.Moves)-l.Undone]) }

// Over reports whether the game has ended.
func (l Line) Over() bool { return l.Result != Unfinished }

// Begun reports whether a person has put anything into the game.
func (g Game) Begun() bool {
	given := 0
	switch {
	case g.Practice:
		given = g.From
	case g.Computer(g.Seat(tictactoe.X)):
		given = 1
	}
	return len(g.Moves) > given || g.Over() || len(g.Flags) > 0 || len(g.Hinted) > 0 || g.With != "" || g.Room != ""
}

// Same reports whether two games differ only in when they were opened.
func (g Game) Same(other Game) bool {
	g.At = other.At
	return equal(g, other)
}

func hasPrefix(moves, prefix []int) bool {
	return len(prefix) <= len(moves) && slices.Equal(moves[:len(prefix)], prefix)
}

// FirstsTurn reports whether the next move is the first seat's.
func (g Game) FirstsTurn() bool { return (len(g.Played())%2 == 0) != g.Swapped }
