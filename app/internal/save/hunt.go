package save

import "github.com/ninesquares/ninesquares/engine/treasure"

// A Hunt is a game of Treasure Hunt as it is kept: its map and its digs.
type Hunt struct {
	// ID tells games apart. It is 0 until there is a dig.
	ID    uint32            `json:"id,omitempty"`
	Mode  treasure.Mode     `json:"mode"`
	Seed  uint32            `json:"seed"`
	Moves []treasure.Square `json:"moves,omitempty"`
	// Linked is set until a hunt that came by link is played on.
	Linked bool `json:"linked,omitempty"`
}

// Replay plays the hunt through the rules.
func (h Hunt) Replay() (treasure.Game, error) {
	return treasure.Replay(h.Mode, h.Seed, h.Moves)
}

func (h Hunt) identity() uint32 { return h.ID }

func (h Hunt) kind() string { return string(h.Mode) }

func (h Hunt) unfinished() (bool, error) {
	game, err := h.Replay()
	return err == nil && len(h.Moves) > 0 && game.Outcome() == treasure.Playing, err
}
