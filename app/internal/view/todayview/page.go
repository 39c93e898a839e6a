// Package todayview is the Today page: the streak, the day's maps and puzzles, the games that wait, and the calendar.
package todayview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/today"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// A Page shows the agenda. Whatever is pressed on it opens on another page.
type Page struct {
	app.Compo

	Host   ui.Host
	Agenda *today.Agenda

	OnMap         func(treasure.Mode, treasure.Date)
	OnYesterday   func()
	OnGame        func(game.Game)
	OnOwnPuzzle   func()
	OnDailyPuzzle func(treasure.Date)

	// earlier is the day that was picked in the calendar, or 0.
	earlier treasure.Date
}

// Render draws the page.
func (p *Page) Render() app.UI {
	date, log := p.Agenda.Date(), p.Agenda.Log()
	return ui.Page("today", words.Date(date, words.WithWeekday),
		app.Div().Body(
			streakCard(log, date),
			section("today-waiting", words.Say("today.waiting"), p.waiting(log.Streak(date))),
			section("today-maps", words.Say("today.maps"), append(p.maps(date, true), p.puzzle(date))),
		),
		app.Div().Body(
			&calendar{Host: p.Host, Log: log, Today: date, Picked: p.earlier, OnPick: p.pick},
			app.If(p.earlier != 0 && p.earlier < date, p.earlierMaps),
		),
	)
}

func section(id, title string, rows []app.UI) app.UI {
	if len(rows) == 0 {
		return ui.Placeholder()
	}
	return app.Elem("section").ID(id).Body(app.Elem("h3").Text(title), app.Div().Class("rows agenda").Body(rows...))
}

func (p *Page) earlierMaps() app.UI {
	return section("earlier-maps", words.Say("today.mapsOfDay", words.Args{"date": p.earlier}), p.maps(p.earlier, false))
}

// pick leads to a day's maps. The focus brings them into view.
func (p *Page) pick(date treasure.Date) {
	p.earlier = date
	list := "#earlier-maps"
	if date == p.Agenda.Date() {
		list = "#today-maps"
	}
	p.Host.AfterRedraw(func() {
		browser.Reveal(list)
		browser.Focus(list + " button")
	})
}
