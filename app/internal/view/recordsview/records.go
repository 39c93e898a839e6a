// Package recordsview is the content of the Records dialog and of the list of games: what has been played and won.
package recordsview

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// Records draws the records as they stand today, and the way to the list of games.
func Records(host ui.Host, saves *store.Store, today treasure.Date) app.UI {
	current := saves.DailyLog().Streak(today)
	return app.Div().Class("dialog-body records").Body(
		ui.Section(words.Say("tictactoe.name"), &matchScores{Host: host, Store: saves}),
		puzzles(saves),
		ui.Section(words.Say("treasure.name"),
			huntScores(saves),
			app.Div().Class("streaks").Body(
				streak("streak", current.Days, words.Say("records.streak")),
				streak("best-streak", saves.DailyLog().BestStreak(today), words.Say("records.bestStreak")),
			),
			app.If(current.IfSaved > 0, func() app.UI { return app.P().ID("streak-at-risk").Text(words.Say("records.streakAtRisk")) }),
		),
		winsByHelp(saves),
		ui.Section(words.Say("records.par"), parChart(saves)),
	)
}

func streak(id string, days int, label string) app.UI {
	return app.P().Body(app.Span().Text(label+" "), app.Elem("b").ID(id).Text(words.Say("records.days", words.Args{"n": days})))
}

// parChart is a table whose bars are decoration, so its figures are there as text.
func parChart(saves *store.Store) app.UI {
	var total score.Tally
	for _, mode := range treasure.Modes() {
		for i, n := range saves.Scores().Tally(score.Category(mode)).OverPar {
			total.OverPar[i] += n
		}
	}
	most := slices.Max(total.OverPar[:])
	if most == 0 {
		return app.P().Class("small-print").Text(words.Say("records.parEmpty"))
	}
	var rows []app.UI
	for i, n := range total.OverPar {
		rows = append(rows, row(parLabel(i-1), app.Div().Class("par-bar").Body(ui.Bar(n, most), app.Text(n))))
	}
	return app.Div().ID("par-chart").Body(table(rows, words.Say("records.digs"), words.Say("records.huntsWon")))
}

func parLabel(over int) string {
	switch {
	case over < 0:
		return words.Say("records.underPar")
	case over == 0:
		return words.Say("records.onPar")
	}
	return words.Say("records.overPar", words.Args{"n": over})
}

func table(rows []app.UI, headings ...string) app.UI {
	if rows == nil {
		return app.P().Class("small-print").Text(words.Say("records.none"))
	}
	head := app.Range(headings).Slice(func(i int) app.UI { return app.Elem("th").Attr("scope", "col").Text(headings[i]) })
	return app.Elem("table").Body(app.Elem("thead").Body(app.Elem("tr").Body(head)), app.Elem("tbody").Body(rows...))
}

func row(heading string, cells ...app.UI) app.UI {
	return app.Elem("tr").Body(
		app.Elem("th").Attr("scope", "row").Text(heading),
		app.Range(cells).Slice(func(i int) app.UI { return app.Elem("td").Body(cells[i]) }),
	)
}
