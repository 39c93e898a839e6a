package huntview

import (
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

func (s *Screen) result(view treasure.View) string {
	var streak string
	if s.Hunt.Late() {
		streak = words.Say("guide.late")
	} else if s.Hunt.Game().Daily() {
		days := s.Hunt.Streak().Days
		streak = ui.When(days > 0, words.Say("result.streak", words.Args{"n": days}))
	}
	return words.Sentences(
		words.Say("result.score", words.Args{"score": digsAndHints(view, len(s.Hunt.Game().DigsBeforeHints))}),
		streak,
		ui.When(view.Outcome == treasure.Bombed, words.Say("result.ticks")),
	)
}

// challenge says how the friend who shared the map did, and in the end how the player compares.
func challenge(view treasure.View, friend game.Challenge) string {
	toBeat := friend.Digs
	theirs := words.Say("challenge.digs", words.Args{"n": toBeat})
	if toBeat == game.NotFound {
		theirs = words.Say("challenge.lost")
	}
	theirs = words.Sentences(theirs, ui.When(friend.Hinted, words.Say("challenge.hinted")))
	switch {
	case view.Outcome != treasure.Won:
		return theirs
	case toBeat == game.NotFound || view.Digs < toBeat:
		return words.Sentences(theirs, words.Say("challenge.beaten"))
	}
	return words.Sentences(theirs, ui.When(view.Digs == toBeat, words.Say("challenge.matched")))
}

// digsAndHints gives the digs against par, and the hints.
func digsAndHints(view treasure.View, hints int) string {
	help := words.Say("result.noHints")
	if hints > 0 {
		help = words.Say("result.hints", words.Args{"n": hints})
	}
	return words.Notes(words.Say("result.digs", words.Args{"n": view.Digs}), againstPar(view), help)
}

func againstPar(view treasure.View) string {
	switch over := view.Digs - view.Par; {
	case view.Outcome != treasure.Won:
		return words.Say("result.par", words.Args{"par": view.Par})
	case over > 0:
		return words.Say("result.overPar", words.Args{"par": view.Par, "n": over})
	case over < 0:
		return words.Say("result.underPar", words.Args{"par": view.Par, "n": -over})
	}
	return words.Say("result.onPar", words.Args{"par": view.Par})
}
