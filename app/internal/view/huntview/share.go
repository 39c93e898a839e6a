package huntview

import (
	"github.com/ninesquares/ninesquares/app/internal/play/hunt"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

func (s *Screen) share() { s.Host.Share(s.shareText(), s.Hunt.Share()) }

// shareText is what Share says of a finished daily map. It names no square and no direction.
func (s *Screen) shareText() string {
	if !s.dayIsDone() {
		return ""
	}
	game, view := s.Hunt.Game(), s.Hunt.View()
	date, _ := game.Date()
	title := words.Say("shared.titleByDate", words.Args{"date": date, "size": names.Size(game.Mode)})
	if number, numbered := hunt.Number(date); numbered {
		title = words.Say("shared.title", words.Args{"number": number, "size": names.Size(game.Mode)})
	}
	story, last := words.Say("shared.won", words.Args{"n": view.Digs}), "💰"
	switch view.Outcome {
	case treasure.Bombed:
		story, last = words.Say("shared.bombed", words.Args{"n": view.Digs}), "💣"
	case treasure.OutOfGuesses:
		story, last = words.Say("shared.outOfDigs", words.Args{"n": view.Digs}), "⌛"
	}
	help := words.Say("shared.noHints")
	if len(game.DigsBeforeHints) > 0 {
		help = words.Say("shared.hints", words.Args{"n": len(game.DigsBeforeHints)})
	}
	if s.Hunt.Game().Flawless {
		help = words.Say("shared.flawless")
	}
	clock := ui.When(game.Seconds() > 0 && view.Outcome == treasure.Won, words.Say("shared.time", words.Args{"time": names.Clock(game.Seconds())}))
	var streak, track string
	if days := s.Hunt.Streak().Days; days > 1 && !game.Late {
		streak = words.Say("shared.streak", words.Args{"n": days})
	}
	for _, nearer := range s.Hunt.Track() {
		track += ui.When(nearer, "👣") + ui.When(!nearer, "🌳")
	}
	text := title + "\n" + words.Sentences(story, words.Say("shared.par", words.Args{"n": view.Par}), clock, help, streak) + "\n" + track + last
	return text + ui.When(track != "", "\n"+words.Say("shared.key"))
}
