package recordsview

import (
	"maps"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// Clearing offers to clear the score of the game on show. It does so at once and keeps
// the way back, which is one press fewer than asking first.
func Clearing(saves *store.Store, onShow score.Category) app.UI {
	played := saves.Scores().Tally(onShow).Played
	rows := []app.UI{scoreRow(saves, "on-show", onShow, words.Say("scores.played", words.Args{"n": played}), &ui.Button{
		Label: words.Say("button.clearScores"), Disabled: played == 0, OnPress: func() { saves.Clear(onShow) },
	})}
	for _, category := range slices.Sorted(maps.Keys(saves.Cleared.Get())) {
		switch {
		case saves.Scores().Hidden(category) == 0:
		case category == onShow && played == 0: // The way back takes the place of the button, and so keeps the focus.
			rows[0] = clearedRow(saves, "on-show", category)
		default:
			rows = append(rows, clearedRow(saves, string(category), category))
		}
	}
	return app.Div().Class("dialog-body clearing").Body(ui.Section(words.Say("scores.title"), rows...))
}

func clearedRow(saves *store.Store, id string, category score.Category) app.UI {
	return scoreRow(saves, id, category, words.Say("scores.cleared", words.Args{"n": saves.Scores().Hidden(category)}), &ui.Button{
		Label: words.Say("button.putBack"), OnPress: func() { saves.PutBack(category) },
	})
}

func scoreRow(saves *store.Store, id string, category score.Category, count string, button app.UI) app.UI {
	id = "scores-" + id
	return app.Div().Class("score-row").Role("group").Aria("labelledby", id).Body(
		app.P().ID(id).Aria("live", "polite").Body(app.Elem("b").Text(names.Game(saves, category)), app.Span().Class("small-print").Text(" "+count)),
		button,
	)
}
