package save

import (
	"errors"
	"fmt"
	"slices"

	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// An Opponent is Friend, or one of the computer's levels.
type Opponent string

// Friend is a second person at the same device.
const Friend Opponent = "friend"

// Opponents lists every opponent, the friend first and then by strength.
func Opponents() []Opponent {
	opponents := []Opponent{Friend}
	for _, level := range protocol.Levels() {
		opponents = append(opponents, Opponent(level))
	}
	return opponents
}

// A Setup is what is chosen before a game of Tic-tac-toe.
type Setup struct {
	Variant string   `json:"variant"`
	Vs      Opponent `json:"vs"`
	// Swapped is set when the first seat plays O.
	Swapped bool `json:"swapped,omitempty"`
}

// DefaultSetup is a newcomer's game.
func DefaultSetup() Setup {
	return Setup{Variant: tictactoe.Variants()[0].ID(), Vs: Friend}
}

// Seat returns the seat that plays side.
func (s Setup) Seat(side tictactoe.Mark) Seat {
	if (side == tictactoe.O) == s.Swapped {
		return First
	}
	return Second
}

// A Match is a game of Tic-tac-toe as it is kept: its setup and its moves.
type Match struct {
	// ID tells games apart. It is 0 until there is a move.
	ID uint32 `json:"id,omitempty"`
	Setup
	Moves []tictactoe.Square `json:"moves,omitempty"`
	// Undone holds the moves that Redo would play, next first.
	Undone []tictactoe.Square `json:"undone,omitempty"`
	// Linked is set until a game that came by link is played on.
	Linked bool `json:"linked,omitempty"`
	// Practice is set on a game that counts for nothing.
	Practice *Practice `json:"practice,omitempty"`
}

// Practice says where a practice game branched from a finished one.
type Practice struct {
	// From is the number of moves that the two have in common.
	From int `json:"from"`
}

// Replay plays the match through the rules.
func (m Match) Replay() (tictactoe.Game, error) {
	variant, err := tictactoe.Lookup(m.Variant)
	if err != nil {
		return tictactoe.Game{}, err
	}
	if !slices.Contains(Opponents(), m.Vs) {
		return tictactoe.Game{}, fmt.Errorf("there is no opponent %.40q; choose from friend, easy, medium, hard, expert", string(m.Vs))
	}
	if p := m.Practice; p != nil && (p.From < 0 || p.From > len(m.Moves)) {
		return tictactoe.Game{}, errors.New("a practice game starts from a move that it lacks")
	}
	game, err := tictactoe.Replay(variant, slices.Concat(m.Moves, m.Undone))
	switch {
	case err != nil || len(m.Undone) == 0:
		return game, err
	case game.Over():
		return tictactoe.Game{}, errors.New("a finished game has moves undone")
	}
	return game.Rewind(len(m.Moves)), nil
}

func (m Match) identity() uint32 { return m.ID }

func (m Match) twin() Match {
	m.ID = max(1, m.ID+1)
	return m
}

func (m Match) kind() string {
	if m.Practice != nil {
		return m.Variant + "/practice"
	}
	return m.Variant
}

func (m Match) unfinished() (bool, error) {
	game, err := m.Replay()
	return err == nil && len(m.Moves) > 0 && !game.Over(), err
}
