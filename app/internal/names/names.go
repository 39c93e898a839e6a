// Package names says what the things that several screens show are called.
// Each name is in the catalogue under its thing's identifier.
package names

import (
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// Mark returns "X" or "O".
func Mark(side tictactoe.Mark) string {
	if side == tictactoe.O {
		return words.Say("mark.o")
	}
	return words.Say("mark.x")
}

// DefaultPlayer returns what a person who gives no name is called.
func DefaultPlayer(side tictactoe.Mark) string {
	return words.Say("player.default", words.Args{"mark": Mark(side)})
}

// Computer returns what the computer is called, at every level.
func Computer() string { return words.Say("player.computer") }

// Variant returns "Classic", "Misère" and so on.
func Variant(v *tictactoe.Variant) string { return words.Say(words.Key("variant." + v.ID() + ".name")) }

// Opponent returns "Friend", "Easy" and so on.
func Opponent(vs save.Opponent) string { return words.Say(words.Key("opponent." + vs)) }

// Pairing returns what a score is kept for, such as "Classic vs Easy".
func Pairing(v *tictactoe.Variant, vs save.Opponent) string {
	return words.Say("setup.pairing", words.Args{"variant": Variant(v), "opponent": Opponent(vs)})
}

// Mode returns "Classic", "Clue Hunt: Small" and so on.
func Mode(mode treasure.Mode) string { return words.Say(words.Key("mode." + mode + ".name")) }
