// Package names gives the words for marks, players, variants, opponents, maps
// and a map's result, which several screens show. A name is in the catalogue under its thing's identifier.
package names

import (
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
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

// VariantSummary returns the sentence on a variant's card.
func VariantSummary(v *tictactoe.Variant) string {
	return words.Say(words.Key("variant." + v.ID() + ".summary"))
}

// VariantHelp returns a variant's rules, in paragraphs.
func VariantHelp(v *tictactoe.Variant) []string {
	return strings.Split(words.Say(words.Key("variant."+v.ID()+".help")), "\n")
}

// Level returns "Easy", "Medium" and so on.
func Level(vs game.Opponent) string { return words.Say(words.Key("opponent." + vs)) }

// Opponent returns "Friend", "Computer (Easy)" and so on.
func Opponent(vs game.Opponent) string {
	if vs == game.SameDevice {
		return words.Say("opponent.friend")
	}
	return words.Say("player.computerAt", words.Args{"level": Level(vs)})
}

// Category returns what a score is kept for, such as "Classic vs Friend" or "Clue Hunt: Small".
func Category(saves *store.Store, category score.Category) string {
	setup := category.Game()
	v, err := tictactoe.Lookup(setup.Variant)
	if err != nil {
		return Mode(setup.Mode)
	}
	switch name := saves.RemotePlayer(setup.PeerID).Shown(); {
	case setup.Vs != game.Remote:
		return words.Say("setup.pairing", words.Args{"variant": Variant(v), "opponent": Opponent(setup.Vs)})
	case name != "":
		return words.Say("setup.pairing", words.Args{"variant": Variant(v), "opponent": name})
	}
	return words.Say("setup.pairingElsewhere", words.Args{"variant": Variant(v)})
}

// Game is Category for where both games are spoken of, and a bare "Classic" would not do.
func Game(saves *store.Store, category score.Category) string {
	if category.Game().Mode == treasure.Classic {
		return words.Say("rules.classic.title")
	}
	return Category(saves, category)
}

// Mode returns "Classic", "Clue Hunt: Small" and so on.
func Mode(mode treasure.Mode) string { return words.Say(words.Key("mode." + mode + ".name")) }

// ModeSummary describes a mode's size of map.
func ModeSummary(mode treasure.Mode) string {
	return words.Say(words.Key("mode." + mode.Size() + ".summary"))
}

// Size returns "Classic", "Small", "Medium" and so on, for a daily mode too.
func Size(mode treasure.Mode) string {
	if mode == treasure.Classic {
		return Mode(mode)
	}
	return words.Say(words.Key("size." + mode.Size()))
}
