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
	onShow := p.Setup.Category()
	played := p.Store.Tally(onShow).Played
	rows := []app.UI{p.scoreRow("on-show", p.Setup, words.Say("scores.played", words.Args{"n": played}), &ui.Button{
		Label: words.Say("button.clearScores"), Disabled: played == 0, OnPress: func() { p.Store.Clear(onShow) },
	})}
	for _, setup := range append(p.Store.Pairings(), save.Modes()...) {
		switch category := setup.Category(); {
		case p.Store.Cleared(category) == 0:
		case category == onShow && played == 0: // The way back takes the place of the button, and so keeps the focus.
			rows[0] = p.clearedRow("on-show", setup)
		default:
			rows = append(rows, p.clearedRow(string(category), setup))
		}
	}
	return ui.Section(words.Say("scores.title"), rows...)
}

func (p *Panel) clearedRow(id string, setup save.Setup) app.UI {
	return p.scoreRow(id, setup, words.Say("scores.cleared", words.Args{"n": p.Store.Cleared(setup.Category())}), &ui.Button{
		Label: words.Say("button.putBack"), OnPress: func() { p.Store.PutBack(setup.Category()) },
	})
}

func (p *Panel) scoreRow(id string, setup save.Setup, count string, button app.UI) app.UI {
	id = "scores-" + id
	return app.Div().Class("score-row").Role("group").Aria("labelledby", id).Body(
		app.P().ID(id).Aria("live", "polite").Body(app.Elem("b").Text(names.Game(p.Store, setup)), app.Span().Class("small-print").Text(" "+count)),
		button,
	)
}
