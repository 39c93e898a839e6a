package game

import (
	"slices"

	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// An Opponent is SameDevice, Remote, or one of the computer's levels.
type Opponent string

const (
	// SameDevice is a second person at the same device.
	SameDevice Opponent = "friend"
	// Remote is a person at another device, who has the second seat.
	Remote Opponent = "elsewhere"
)

// Opponents lists every opponent at this device, the friend first and then by strength.
func Opponents() []Opponent {
	levels := protocol.Levels()
	opponents := make([]Opponent, 1+len(levels))
	opponents[0] = SameDevice
	for i, level := range levels {
		opponents[1+i] = Opponent(level)
	}
	return opponents
}

// A Setup is what is settled before a game's first move. It has a Variant or a Mode.
type Setup struct {
	Variant string   `json:"variant,omitempty"`
	Vs      Opponent `json:"vs,omitempty"`
	// Swapped is set when the first seat plays O.
	Swapped bool `json:"swapped,omitempty"`
	// Room is the secret by which the two players of a live game meet.
	Room string `json:"room,omitempty"`

	Mode treasure.Mode `json:"mode,omitempty"`
	// Seed is a treasure.Date on a daily map.
	Seed uint32 `json:"seed,omitempty"`

	// Practice is set on a game that counts for nothing.
	Practice bool `json:"practice,omitempty"`
	// From counts the moves that the game began with: a link's, or those of the game practised.
	From int `json:"from,omitempty"`
}

// A Kind is one of the two games.
type Kind string

// The kinds.
const (
	TicTacToe    Kind = "tictactoe"
	TreasureHunt Kind = "treasure"
)

// Kind returns which of the two games the setup is for.
func (s Setup) Kind() Kind {
	if s.Variant == "" {
		return TreasureHunt
	}
	return TicTacToe
}

// DefaultSetup is a newcomer's game of Tic-tac-toe.
func DefaultSetup() Setup {
	return Setup{Variant: tictactoe.Variants()[0].ID(), Vs: SameDevice}
}

// Plain returns the setup of an ordinary game, from its start.
func (s Setup) Plain() Setup {
	s.Practice, s.From = false, 0
	return s
}

// Seat returns the seat that plays side.
func (s Setup) Seat(side tictactoe.Mark) Seat {
	if (side == tictactoe.O) == s.Swapped {
		return First
	}
	return Second
}

// Computer reports whether the computer holds a seat.
func (s Setup) Computer(seat Seat) bool {
	return s.Kind() == TicTacToe && s.Vs != SameDevice && s.Vs != Remote && seat == Second
}

// Date returns the day of a daily map.
func (s Setup) Date() (treasure.Date, bool) { return treasure.Date(s.Seed), s.Mode.Daily() }

// FirstAttempt reports whether this is the one hunt on a map that counts.
func (s Setup) FirstAttempt() bool { return s.Kind() == TreasureHunt && !s.Practice }

// Daily reports whether this is the first attempt at a day's map.
func (s Setup) Daily() bool { return s.FirstAttempt() && s.Mode.Daily() }

// Known reports whether this release can play the game. A later one may have stored it.
func (s Setup) Known() bool {
	if s.Kind() == TreasureHunt {
		return slices.Contains(treasure.Modes(), s.Mode)
	}
	_, err := tictactoe.Lookup(s.Variant)
	return err == nil && (s.Vs == Remote || slices.Contains(Opponents(), s.Vs))
}

// Side returns the side that a seat plays.
func (s Setup) Side(seat Seat) tictactoe.Mark {
	if s.Seat(tictactoe.X) == seat {
		return tictactoe.X
	}
	return tictactoe.O
}
