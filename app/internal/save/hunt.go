package save

import (
	"errors"
	"slices"

	"github.com/ninesquares/ninesquares/engine/treasure"
)

// A Hunt is a game of Treasure Hunt as it is kept: its map and its digs.
type Hunt struct {
	// ID tells games apart. It is 0 until there is a dig.
	ID   uint32        `json:"id,omitempty"`
	Mode treasure.Mode `json:"mode"`
	// Seed is a treasure.Date on a daily map.
	Seed uint32 `json:"seed"`
	Progress
	// Linked is set until a hunt that came by link is played on.
	Linked bool `json:"linked,omitempty"`
	// Practice is set on a retry, which counts for nothing.
	Practice bool `json:"practice,omitempty"`
	// Opened is the day on which a daily map was put on show.
	Opened treasure.Date `json:"opened,omitempty"`
}

// Progress is what a player has done on a map.
type Progress struct {
	Moves []treasure.Square `json:"moves,omitempty"`
	Flags []treasure.Square `json:"flags,omitempty"`
	// Hinted holds, for each hint taken, how many digs had been made.
	Hinted []int `json:"hinted,omitempty"`
}

// Replay plays the hunt through the rules.
func (h Hunt) Replay() (treasure.Game, error) {
	game, err := treasure.Replay(h.Mode, h.Seed, h.Moves)
	if err != nil || len(h.Flags) == 0 {
		return game, err
	}
	tiles := game.View().Tiles
	if slices.ContainsFunc(h.Flags, func(s treasure.Square) bool { return s < 0 || int(s) >= len(tiles) || tiles[s].Dug }) {
		return treasure.Game{}, errors.New("a flag is off the map, or on a square that is dug")
	}
	return game, nil
}

// Date returns the day of a daily map.
func (h Hunt) Date() (treasure.Date, bool) { return treasure.Date(h.Seed), h.Mode == treasure.Daily }

func (h Hunt) identity() uint32 { return h.ID }

func (h Hunt) twin() Hunt {
	h.ID = max(1, h.ID+1)
	return h
}

func (h Hunt) kind() string {
	if h.Practice {
		return string(h.Mode) + "/practice"
	}
	return string(h.Mode)
}

func (h Hunt) unfinished() (bool, error) {
	game, err := h.Replay()
	return err == nil && len(h.Moves) > 0 && game.Outcome() == treasure.Playing, err
}
