package settingsview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/match"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/ui"
)

// scores clears at once and offers the way back, which is one press fewer than asking first.
func (p *Panel) scores() app.UI {
	tally := p.Store.Scores.Get().Tally(p.Setup)
	button := &ui.Button{Label: "Clear scores", Disabled: tally.Played() == 0, OnPress: func() {
		p.cleared = &tally
		p.setTally(save.Tally{})
	}}
	if cleared := p.cleared; cleared != nil && tally.Played() == 0 {
		button = &ui.Button{Label: "Put the scores back", Icon: "undo", OnPress: func() {
			p.cleared = nil
			p.setTally(*cleared)
		}}
	}
	return ui.Section("Scores",
		app.P().Aria("live", "polite").Text(match.PairingName(p.Setup)+": "+ui.Count(tally.Played(), "game", "games")+" played."),
		button,
	)
}

func (p *Panel) setTally(tally save.Tally) {
	p.Store.Scores.Update(func(scores *save.Scores) { scores.SetTally(p.Setup, tally) })
}
