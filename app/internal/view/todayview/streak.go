package todayview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/app/internal/view/maptile"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

func streakCard(log score.DailyLog, today treasure.Date) app.UI {
	days := log.Streak(today).Days
	count := ui.Around("today.days", words.Args{"n": days}, "n", app.Elem("b").ID("streak").Text(days))
	note := streakNote(log, today)
	return app.Elem("section").Class("streak", ui.When(days == 0, "unlit")).Aria("label", words.Say("today.streak")).Body(
		ui.Art("flame"),
		app.P().Class("streak-days").Body(count...),
		lastWeek(log, today),
		app.P().ID("streak-note").Hidden(note == "").Text(note),
	)
}

// streakNote says what today can do for the streak, until it has done it.
func streakNote(log score.DailyLog, today treasure.Date) string {
	switch streak, best := log.Streak(today), log.BestStreak(today); {
	case log.Day(today) == score.WonInTime || streak.IfSaved > 0:
		return ""
	case streak.Days > 0:
		return words.Say("today.keepStreak")
	case best > 0:
		return words.Say("streak.best", words.Args{"n": best})
	}
	return words.Say("today.startStreak")
}

// lastWeek is for the eye. The calendar says the same to a screen reader.
func lastWeek(log score.DailyLog, today treasure.Date) app.UI {
	var days []app.UI
	for date := today.Add(1 - week); date <= today; date = date.Add(1) {
		days = append(days, app.Div().Body(maptile.Stamp(log.Day(date)), app.Span().Text(words.Date(date, words.Weekday))))
	}
	return app.Div().Class("last-week").Aria("hidden", true).Body(days...)
}
