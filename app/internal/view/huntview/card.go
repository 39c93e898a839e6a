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

// resultCard sums up a finished Clue Hunt. That of a daily map also has its day and the streak.
func (s *Screen) resultCard(view treasure.View) app.UI {
	game := s.Hunt.Game()
	date, _ := game.Date()
	var title, streak, next, aside app.UI
	if s.dayIsDone() {
		title, streak, next = app.Span().ID("result-title").Text(dayTitle(game.Mode, date)), app.Span().ID("result-streak").Text(s.streakNote()), s.nextDay(date)
	}
	switch {
	case s.Hunt.FirstGuess() != nil:
		aside = s.guessButton()
	case view.Outcome == treasure.Bombed:
		aside = app.Span().Text(words.Say("card.ticks"))
	}
	card := app.Elem("section").ID(ui.When(s.dayIsDone(), "result-card")).Class("result-card").Aria("labelledby", "feat")
	return card.DataSet("flawless", ui.When(s.Hunt.Game().Flawless, "true")).Body(
		app.Div().Body(app.If(s.Hunt.Game().Flawless, func() app.UI { return ui.Art("medal") }), app.Elem("h2").ID("feat").Text(s.achievement(view)), title),
		app.Div().Body(app.Elem("b").ID("figures").Text(s.figures(view)), streak),
		app.Div().Body(aside, next, app.If(game.Practice, s.endRetry)),
		s.toBeat(view),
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

// nextDay leads to yesterday's map if that can save the streak, or else says when there will be new ones.
func (s *Screen) nextDay(date treasure.Date) app.UI {
	if days := s.Hunt.Streak().IfSaved; days > 0 && s.Hunt.Log().MapOpen(s.Hunt.Today().Add(-1)) {
		return &ui.Button{ID: "save-streak", Label: words.Say("card.saveStreak", words.Args{"days": days}), Style: ui.Quiet, OnPress: s.Hunt.OpenYesterday}
	}
	// The slot has room for a friend's result or for this.
	return app.If(date == s.Hunt.Today() && s.Hunt.Game().ToBeat.Digs == 0, func() app.UI { return &ticker{ID: "next-map", Read: s.countdown} })
}

// countdown gives the time to the next maps in whole minutes.
func (s *Screen) countdown() (string, time.Duration) {
	left := s.Hunt.UntilMidnight() - 1
	minutes, lasts := int(left/time.Minute)+1, left%time.Minute+1
	if minutes >= 60 {
		return words.Say("card.nextInHours", words.Args{"hours": minutes / 60, "minutes": minutes % 60}), lasts
	}
	return words.Say("card.nextInMinutes", words.Args{"minutes": minutes}), lasts
}
