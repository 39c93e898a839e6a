package huntview

import (
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// achievement names the best that can be said of a finished Clue Hunt.
func (s *Screen) achievement(view treasure.View) string {
	switch {
	case view.Outcome != treasure.Won:
		return words.Say("feat.none")
	case s.Hunt.Game().Flawless && view.Digs < view.Par:
		return words.Say("feat.flawlessUnderPar")
	case s.Hunt.Game().Flawless:
		return words.Say("feat.flawless")
	case view.Digs < view.Par:
		return words.Say("feat.underPar")
	case view.Digs == view.Par:
		return words.Say("feat.onPar")
	}
	return words.Say("feat.found")
}

// figures gives the digs against par, the time and any hints.
func (s *Screen) figures(view treasure.View) string {
	g := s.Hunt.Game()
	hints := len(g.DigsBeforeHints)
	return words.Notes(names.Figures(view.Digs, view.Par, g.Seconds(), false), ui.When(hints > 0, words.Say("result.hints", words.Args{"n": hints})))
}

// challenge says how the friend who shared the map did, and in the end how the player compares.
func (s *Screen) challenge(view treasure.View, friend game.Challenge) string {
	theirs := words.Say("challenge.found", words.Args{"result": names.Figures(friend.Digs, 0, friend.Seconds, friend.Flawless)})
	if friend.Digs == game.NotFound {
		theirs = words.Say("challenge.lost")
	}
	theirs = words.Sentences(theirs, ui.When(friend.Hinted, words.Say("challenge.hinted")))
	if view.Outcome != treasure.Won {
		return theirs
	}
	order := s.Hunt.Result().Compare(friend)
	return words.Sentences(theirs, ui.When(order > 0, words.Say("challenge.beaten")), ui.When(order == 0, words.Say("challenge.matched")))
}
