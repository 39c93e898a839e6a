package recordsview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// Clearing offers to clear the score of the game on show. It does so at once and keeps
// the way back, which is one press fewer than asking first.
func Clearing(saves *store.Store, shown game.Setup) app.UI {
	onShow := score.CategoryOf(shown)
	played := saves.Scores().Tally(onShow).Played
	rows := []app.UI{scoreRow(saves, "on-show", shown, words.Say("scores.played", words.Args{"n": played}), &ui.Button{
		Label: words.Say("button.clearScores"), Disabled: played == 0, OnPress: func() { saves.Clear(onShow) },
	})}
	for _, setup := range append(saves.Pairings(), game.Modes()...) {
		switch category := score.CategoryOf(setup); {
		case saves.Scores().Hidden(category) == 0:
		case category == onShow && played == 0: // The way back takes the place of the button, and so keeps the focus.
			rows[0] = clearedRow(saves, "on-show", setup)
		default:
			rows = append(rows, clearedRow(saves, string(category), setup))
		}
	}
	return app.Div().Class("dialog-body clearing").Body(ui.Section(words.Say("scores.title"), rows...))
}

func clearedRow(saves *store.Store, id string, setup game.Setup) app.UI {
	return scoreRow(saves, id, setup, words.Say("scores.cleared", words.Args{"n": saves.Scores().Hidden(score.CategoryOf(setup))}), &ui.Button{
		Label: words.Say("button.putBack"), OnPress: func() { saves.PutBack(score.CategoryOf(setup)) },
	})
}

func scoreRow(saves *store.Store, id string, setup game.Setup, count string, button app.UI) app.UI {
	id = "scores-" + id
	return app.Div().Class("score-row").Role("group").Aria("labelledby", id).Body(
		app.P().ID(id).Aria("live", "polite").Body(app.Elem("b").Text(names.Game(saves, setup)), app.Span().Class("small-print").Text(" "+count)),
		button,
	)
}
