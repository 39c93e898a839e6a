package settingsview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/names"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// scores clears at once and keeps the way back, which is one press fewer than asking first.
func (p *Panel) scores() app.UI {
	played := p.Store.Tally(p.Setup.Category()).Played
	rows := []app.UI{scoreRow("on-show", p.Setup, words.Say("scores.played", words.Args{"n": played}), &ui.Button{
		Label: words.Say("button.clearScores"), Disabled: played == 0, OnPress: func() { p.Store.Clear(p.Setup.Category()) },
	})}
	for _, setup := range append(save.Pairings(), save.Modes()...) {
		if cleared := p.Store.Cleared(setup.Category()); cleared > 0 {
			rows = append(rows, scoreRow(string(setup.Category()), setup, words.Say("scores.cleared", words.Args{"n": cleared}), &ui.Button{
				Label: words.Say("button.putBack"), OnPress: func() { p.Store.PutBack(setup.Category()) },
			}))
		}
	}
	return ui.Section(words.Say("scores.title"), rows...)
}

func scoreRow(id string, setup save.Setup, count string, button app.UI) app.UI {
	id = "scores-" + id
	return app.Div().Class("score-row").Role("group").Aria("labelledby", id).Body(
		app.P().ID(id).Aria("live", "polite").Body(app.Elem("b").Text(names.Game(setup)), app.Span().Class("small-print").Text(" "+count)),
		button,
	)
}
