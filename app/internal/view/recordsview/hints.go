package recordsview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// winsByHelp tells the Clue Hunts won with hints from those won without. Until there is a win, it draws nothing.
func winsByHelp(saves *store.Store) app.UI {
	var rows, body []app.UI
	unknown := 0
	for _, mode := range treasure.Modes() {
		if mode == treasure.Classic {
			continue
		}
		tally := saves.Scores().Tally(score.Category(mode))
		unaided, hinted := tally.Unaided, tally.Hinted
		unknown += tally.Wins[game.First] - unaided - hinted
		if unaided+hinted > 0 {
			rows = append(rows, row(names.Mode(mode), app.Text(unaided), app.Text(hinted)))
		}
	}
	if rows != nil {
		body = append(body, table(rows, words.Say("records.map"), words.Say("records.unaided"), words.Say("records.hinted")))
	}
	if unknown > 0 {
		body = append(body, app.P().Class("small-print").Text(words.Say("records.helpUnknown", words.Args{"n": unknown})))
	}
	if body == nil {
		return nil
	}
	return ui.Section(words.Say("records.help"), app.Div().ID("wins-by-help").Body(body...))
}
