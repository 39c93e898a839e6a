// Package recordsview is the content of the Records dialog: what has been played and won, in both games.
package recordsview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/hunt"
	"github.com/ninesquares/ninesquares/app/internal/match"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// Records draws the records as they stand today.
func Records(store *save.Store, today treasure.Date) app.UI {
	scores := store.Scores.Get()
	current, best := store.Diary.Get().Streaks(today)
	return app.Div().Class("dialog-body records").Body(
		ui.Section("Tic-tac-toe", matches(scores)),
		ui.Section("Treasure Hunt",
			hunts(scores),
			app.Div().Class("streaks").Body(streak("streak", current, "Daily streak"), streak("best-streak", best, "Best streak")),
		),
		ui.Section("Digs against par", parChart(scores)),
	)
}

func matches(scores save.Scores) app.UI {
	var rows []app.UI
	for _, v := range tictactoe.Variants() {
		for _, vs := range save.Opponents() {
			setup := save.Setup{Variant: v.ID(), Vs: vs}
			tally := scores.Tally(setup)
			won := app.Textf("%d", tally.Wins[save.First])
			if vs == save.Friend {
				won = app.Textf("%d–%d", tally.Wins[save.First], tally.Wins[save.Second])
			}
			if tally.Played() > 0 {
				rows = append(rows, row(match.PairingName(setup), app.Text(tally.Played()), won))
			}
		}
	}
	return table(rows, "Game", "Played", "Won")
}

func hunts(scores save.Scores) app.UI {
	var rows []app.UI
	for _, mode := range treasure.Modes() {
		if finds := scores.Hunts[mode]; finds.Played > 0 {
			rows = append(rows, row(hunt.ModeName(mode), app.Text(finds.Played), app.Text(finds.Won)))
		}
	}
	return table(rows, "Map", "Played", "Won")
}

func streak(id string, days int, label string) app.UI {
	return app.P().Body(app.Span().Text(label+" "), app.Elem("b").ID(id).Text(ui.Count(days, "day", "days")))
}

// parChart is a table whose bars are decoration, so its figures are there as text.
func parChart(scores save.Scores) app.UI {
	var total save.Finds
	most := 0
	for _, finds := range scores.Hunts {
		for i, n := range finds.OverPar {
			total.OverPar[i] += n
			most = max(most, total.OverPar[i])
		}
	}
	if most == 0 {
		return app.P().Class("small-print").Text("Win a Clue Hunt to start this chart.")
	}
	var rows []app.UI
	for i, label := range [len(total.OverPar)]string{"Under par", "Par", "1 over", "2 over", "3 over", "4 over"} {
		rows = append(rows, row(label, app.Div().Class("par-bar").Body(ui.Bar(total.OverPar[i], most), app.Text(total.OverPar[i]))))
	}
	return app.Div().ID("par-chart").Body(table(rows, "Digs", "Clue Hunts won"))
}

func table(rows []app.UI, headings ...string) app.UI {
	if rows == nil {
		return app.P().Class("small-print").Text("No games finished yet.")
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
