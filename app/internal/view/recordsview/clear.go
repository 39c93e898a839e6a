package recordsview

import (
	"maps"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// clearing offers to clear one score. It does so at once and keeps the way back, which is one press fewer than asking first.
func (p *Page) clearing() app.UI {
	book := p.Store.Scores()
	var rows []app.UI
	// The way back takes the place of the button, and so keeps the focus.
	if games := book.Tally(p.LastShown).Played; games > 0 {
		rows = append(rows, p.clearingRow(len(rows), p.LastShown, played(games), "button.clearScores", p.Store.Clear))
	}
	cleared := slices.Sorted(maps.Keys(p.Store.Cleared.Get()))
	if i := slices.Index(cleared, p.LastShown); i > 0 {
		cleared[0], cleared[i] = cleared[i], cleared[0]
	}
	for _, category := range cleared {
		if games := book.Hidden(category); games > 0 {
			rows = append(rows, p.clearingRow(len(rows), category, words.Say("scores.cleared", words.Args{"n": games}), "button.putBack", p.Store.PutBack))
		}
	}
	return column("clearing", rows...)
}

func (p *Page) clearingRow(number int, category score.Category, count string, label words.Key, change func(score.Category)) app.UI {
	id := "clearing-" + strconv.Itoa(number)
	return app.Div().Class("record").Role("group").Aria("labelledby", id).Body(
		app.P().ID(id).Aria("live", "polite").Body(caption(names.Game(p.Store, category), count)),
		&ui.Button{Label: words.Say(label), Style: ui.Quiet, OnPress: func() { change(category) }},
	)
}
