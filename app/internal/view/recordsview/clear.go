package recordsview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// Clearing offers to clear the score of the game on show. It does so at once and keeps
// the way back, which is one press fewer than asking first.
func Clearing(store *save.Store, shown save.Setup) app.UI {
	onShow := shown.Category()
	played := store.Tally(onShow).Played
	rows := []app.UI{scoreRow(store, "on-show", shown, words.Say("scores.played", words.Args{"n": played}), &ui.Button{
		Label: words.Say("button.clearScores"), Disabled: played == 0, OnPress: func() { store.Clear(onShow) },
	})}
	for _, setup := range append(store.Pairings(), save.Modes()...) {
		switch category := setup.Category(); {
		case store.Cleared(category) == 0:
		case category == onShow && played == 0: // The way back takes the place of the button, and so keeps the focus.
			rows[0] = clearedRow(store, "on-show", setup)
		default:
			rows = append(rows, clearedRow(store, string(category), setup))
		}
	}
	return app.Div().Class("dialog-body clearing").Body(ui.Section(words.Say("scores.title"), rows...))
}

func clearedRow(store *save.Store, id string, setup save.Setup) app.UI {
	return scoreRow(store, id, setup, words.Say("scores.cleared", words.Args{"n": store.Cleared(setup.Category())}), &ui.Button{
		Label: words.Say("button.putBack"), OnPress: func() { store.PutBack(setup.Category()) },
	})
}

func scoreRow(store *save.Store, id string, setup save.Setup, count string, button app.UI) app.UI {
	id = "scores-" + id
	return app.Div().Class("score-row").Role("group").Aria("labelledby", id).Body(
		app.P().ID(id).Aria("live", "polite").Body(app.Elem("b").Text(names.Game(store, setup)), app.Span().Class("small-print").Text(" "+count)),
		button,
	)
}
