package score

import "github.com/ninesquares/ninesquares/app/internal/game"

// A Category is what one score is kept for: "VARIANT/OPPONENT", or a mode of Treasure Hunt.
type Category string

// CategoryOf returns the score to which the games of a Pairing add.
func CategoryOf(s game.Setup) Category {
	if s.Kind() == game.TreasureHunt {
		return Category(s.Mode)
	}
	return Category(s.Variant + "/" + string(s.Vs))
}
