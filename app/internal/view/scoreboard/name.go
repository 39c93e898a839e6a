package scoreboard

import (
	"strings"
	"unicode"

	"github.com/ninesquares/ninesquares/app/internal/game"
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

// standIn returns what the scoreboard calls a player who has no name. A mark will do only for two people's first game:
// after that the marks change hands, and a win would seem to go with them.
func (s Scoreboard) standIn(p table.Player) string {
	g, earlier := s.Table.Game(), s.Table.Tally().Played
	if g.Over() {
		earlier--
	}
	switch {
	case s.isYou(p.Side):
		return words.Say("player.you")
	case p.Holder == session.Remote:
		return words.Say("opponent.friend")
	case g.Swapped || earlier > 0:
		return NumberedPlayer(g.Seat(p.Side))
	}
	return names.DefaultPlayer(p.Side)
}

// NumberedPlayer returns "Player 1" or "Player 2".
func NumberedPlayer(seat game.Seat) string {
	return words.Say("player.numbered", words.Args{"number": int(seat) + 1})
}

// isYou reports whether side is played by the only person at this device.
func (s Scoreboard) isYou(side tictactoe.Mark) bool {
	return s.Table.Holder(side) == session.Here && s.Table.Holder(side.Other()) != session.Here
}
