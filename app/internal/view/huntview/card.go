package huntview

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/hunt"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// dayIsDone reports whether the map on show is a daily one whose first attempt is over.
func (s *Screen) dayIsDone() bool {
	game := s.Hunt.Game()
	return game.Daily() && game.Over()
}

// resultCard sums up a finished daily map.
func (s *Screen) resultCard() app.UI {
	game, view := s.Hunt.Game(), s.Hunt.View()
	var par []int
	for _, square := range s.Hunt.ParRoute() {
		par = append(par, int(square))
	}
	date, _ := game.Date()
	return app.Elem("section").ID("result-card").Aria("labelledby", "result-title").Body(
		route(view.Tiles, view.Size, game.Moves, game.Moves, words.Say("card.yours", words.Args{"n": view.Digs})),
		route(view.Tiles, view.Size, game.Moves, par, words.Say("card.par", words.Args{"n": view.Par})),
		app.Div().Class("result-facts").Body(
			app.Elem("h2").ID("result-title").Text(dayTitle(game.Mode, date)),
			app.P().ID("result-streak").Text(s.streakNote()),
			s.nextMap(date),
			app.If(view.Outcome == treasure.Bombed, func() app.UI { return app.P().Class("result-note").Text(words.Say("card.ticks")) }),
		),
	)
}

func dayTitle(mode treasure.Mode, date treasure.Date) string {
	if number, numbered := hunt.Number(date); numbered {
		return words.Say("card.title", words.Args{"number": number, "size": names.Size(mode)})
	}
	return words.Say("card.titleByDate", words.Args{"date": date, "size": names.Size(mode)})
}

func (s *Screen) streakNote() string {
	log, today := s.Hunt.Log(), s.Hunt.Today()
	switch days := log.Streak(today).Days; {
	case s.Hunt.Late():
		return words.Say("card.late")
	case days > 0 && log.Day(today) == score.WonInTime:
		return words.Say("card.streak", words.Args{"n": days})
	case days > 0:
		return words.Say("card.streakToKeep", words.Args{"n": days})
	}
	best := log.BestStreak(today)
	return ui.When(best > 0, words.Say("streak.best", words.Args{"n": best}))
}

// nextMap leads to a map that is waiting, or else says when there will be one.
func (s *Screen) nextMap(date treasure.Date) app.UI {
	switch days := s.Hunt.Streak().IfSaved; {
	case days > 0:
		return &ui.Button{ID: "save-streak", Label: words.Say("card.saveStreak", words.Args{"days": days}), Style: ui.Quiet, OnPress: s.Hunt.OpenYesterday}
	case date != s.Hunt.Today():
		return &ui.Button{ID: "daily", Label: words.Say("button.todaysMap"), Style: ui.Quiet, OnPress: s.openTodaysMap}
	}
	return &countdown{Left: s.Hunt.UntilMidnight}
}

// A countdown shows the time to the next map in whole minutes, and redraws as each one passes.
type countdown struct {
	app.Compo

	Left func() time.Duration
}

func (c *countdown) OnMount(ctx app.Context) { c.awaitNextMinute(ctx) }

// awaitNextMinute stops with the component, as go-app drops a call to one that is no longer on show.
func (c *countdown) awaitNextMinute(ctx app.Context) {
	ctx.After((c.Left()-1)%time.Minute+1, c.awaitNextMinute)
}

func (c *countdown) Render() app.UI {
	minutes := int((c.Left()-1)/time.Minute) + 1
	text := words.Say("card.nextInMinutes", words.Args{"minutes": minutes})
	if minutes >= 60 {
		text = words.Say("card.nextInHours", words.Args{"hours": minutes / 60, "minutes": minutes % 60})
	}
	return app.P().ID("next-map").Text(text)
}
