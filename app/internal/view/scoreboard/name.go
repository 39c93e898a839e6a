package scoreboard

import (
	"strings"
	"unicode"

	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/play/table"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// Name returns what the player of a side is called.
func (s Scoreboard) Name(side tictactoe.Mark) string {
	return shownName(s.Table.Player(side), s.Table.Player(side.Other()))
}

// shownName is never blank, and never the same as the other player's.
func shownName(p, other table.Player) string {
	name := ownName(p)
	if strings.EqualFold(visibleRunes(name), visibleRunes(ownName(other))) {
		return words.Say("player.namesake", words.Args{"name": name, "mark": names.Mark(p.Side)})
	}
	return name
}

func ownName(p table.Player) string {
	if p.Holder == session.Computer {
		return names.Computer()
	}
	if name := p.Person.Shown(); name != "" {
		return name
	}
	return names.DefaultPlayer(p.Side)
}

// visibleRunes drops the characters that leave no trace, such as a zero-width space.
func visibleRunes(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return -1
	}, name)
}
