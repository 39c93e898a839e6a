// Package game is a game as a setup and its moves: how it is replayed through the rules, and how
// two copies of it compare and merge. It knows nothing of storage or of links.
package game

import (
	"cmp"
	"slices"

	"github.com/ninesquares/ninesquares/engine/tictactoe"
	"github.com/ninesquares/ninesquares/engine/treasure"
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
	// SafeNotes and TreasureNotes are the squares that a hunt's player has marked as safe, and as a place where the treasure may be.
	SafeNotes     []int `json:"safeNotes,omitempty"`
	TreasureNotes []int `json:"treasureNotes,omitempty"`
	// Millis is how long a Clue Hunt's map has been in view. It is 0 for one that was not timed from its start.
	Millis int `json:"millis,omitempty"`
	// DigsBeforeHints holds, for each hint taken in a hunt, how many digs had been made.
	DigsBeforeHints []int `json:"hinted,omitempty"`
	// HintedMoves numbers, from 1, the moves of Tic-tac-toe that a hint gave.
	HintedMoves []int `json:"starred,omitempty"`
	// Touched is set once a hunt has had a flag, a note or a hint, which begins it as a dig does.
	Touched bool `json:"touched,omitempty"`
	// Late is set on a daily map dug outside its day, which adds nothing to a streak.
	Late bool `json:"late,omitempty"`
	// ToBeat is how the friend who shared a map did on it.
	ToBeat Challenge `json:"challenge,omitzero"`

	// Ending is stored so that scores need no replay.
	Ending
	// Flawless is set on a Clue Hunt that was won with no hint and no guess.
	Flawless bool    `json:"flawless,omitempty"`
	Scoring  Scoring `json:"scoring,omitempty"`
	// Players are the people who had the two seats when a game of Tic-tac-toe on this device ended.
	Players [2]ID `json:"players,omitzero"`
	RemoteState

	// PlayedAt is when the last move was made or the game ended, in seconds since 1970, or 0 if that is not known.
	PlayedAt int64 `json:"playedAt,omitempty"`
	// Revision is higher for a branch that was changed later. It is counted, as a clock may be wrong.
	Revision int    `json:"revision,omitempty"`
	Opened   Opened `json:"opened,omitzero"`
}

// Opened is when a branch was last on show.
type Opened struct {
	// Order is higher for a branch that was on show later.
	Order int           `json:"order"`
	On    treasure.Date `json:"on,omitempty"`
}

// A Challenge is a friend's first attempt at a map. It is zero if there is none.
type Challenge struct {
	// Digs are those of their win, or NotFound.
	Digs   int  `json:"digs"`
	Hinted bool `json:"hinted,omitempty"`
	// Seconds is 0 if their win was not timed.
	Seconds  int  `json:"seconds,omitempty"`
	Flawless bool `json:"flawless,omitempty"`
}

// Compare puts the better of two results last: a win, then a flawless one, then the fewer digs, and then the less time.
// A result with no time may be from a release that judged no win as flawless, so then only the digs count.
func (c Challenge) Compare(other Challenge) int {
	won, digs := compareBools(c.Digs != NotFound, other.Digs != NotFound), cmp.Compare(other.Digs, c.Digs)
	if c.Seconds == 0 || other.Seconds == 0 {
		return cmp.Or(won, digs)
	}
	return cmp.Or(won, compareBools(c.Flawless, other.Flawless), digs, cmp.Compare(other.Seconds, c.Seconds))
}

// Seconds returns Millis as players read it. It is 0 only if that is.
func (b Branch) Seconds() int { return (max(b.Millis, 0) + 999) / 1000 }

// NotFound is the Digs of a friend who lost.
const NotFound = -1

// Played returns the moves that are on the board.
func (b Branch) Played() Moves { return slices.Clip(b.Moves[:len(b.Moves)-b.Undone]) }

// RemoveNotes takes any flag or note off a square.
func (b *Branch) RemoveNotes(square int) {
	for _, squares := range [...]*[]int{&b.Flags, &b.SafeNotes, &b.TreasureNotes} {
		*squares = slices.DeleteFunc(slices.Clone(*squares), func(noted int) bool { return noted == square })
	}
}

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
	return len(g.Moves) > given || g.Over() || g.Touched || len(g.Flags) > 0 || len(g.DigsBeforeHints) > 0 || g.PeerID != "" || g.Room != ""
}

// FirstsTurn reports whether the next move is the first seat's.
func (g Game) FirstsTurn() bool { return (len(g.Played())%2 == 0) != g.Swapped }

// Counts reports whether the game has ended, and adds to a score.
func (b Branch) Counts() bool { return b.Over() && b.Scoring != Unscored }
