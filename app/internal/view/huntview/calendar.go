package huntview

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// A look is how a standing is shown: by an icon and in words, and so never by its class's colour alone.
type look struct {
	class, icon string
	says        words.Key
}

var (
	stillOpen = look{"open", "play", "calendar.open"}
	looks     = [...]look{
		score.Unplayed:  {"missed", "dash", "calendar.missed"},
		score.Lost:      {"lost", "close", "calendar.lost"},
		score.Begun:     {"begun", "spade", "calendar.begun"},
		score.WonLate:   {"late", "clock", "calendar.late"},
		score.WonInTime: {"won", "check", "calendar.won"},
	}
)

func (s *Screen) lookOf(standing score.Standing, date treasure.Date) *look {
	if standing == score.Unplayed && date >= s.Hunt.Today() {
		return &stillOpen
	}
	return &looks[standing]
}

// stamp is a text beside a look's icon. Whatever holds it gives the words for screen readers.
func (l *look) stamp(text string) app.UI {
	return app.Div().Class("stamp", "stamp-"+l.class).Aria("hidden", true).Body(app.Text(text), ui.Icon(l.icon))
}

// dayPicker names the day on show, and leads to its neighbours and to the calendar.
func (s *Screen) dayPicker(date treasure.Date) app.UI {
	today := s.Hunt.Today()
	day := words.Say("hunt.date", words.Args{"date": date})
	if date == today {
		day = words.Say("hunt.today", words.Args{"date": date})
	}
	title := words.Say("calendar.title")
	var dialog app.UI
	if s.month != 0 {
		dialog = &ui.Dialog{Title: title, Content: s.calendar, OnClose: func() { s.month = 0 }}
	}
	return app.Div().Class("day-picker").Body(
		arrow("earlier", "button.dayBefore", "left", false, func() { s.Hunt.TurnDays(-1) }),
		app.Button().Type("button").ID("calendar").Aria("haspopup", "dialog").OnClick(s.openCalendar).
			Aria("label", words.Say("setup.chosen", words.Args{"label": title, "choice": day})).
			Body(ui.Icon("calendar"), app.Elem("time").ID("daily-date").Attr("datetime", date.String()).Text(day)),
		arrow("later", "button.dayAfter", "right", date >= today, func() { s.Hunt.TurnDays(1) }),
		dialog,
	)
}

func arrow(id string, label words.Key, icon string, disabled bool, onPress func()) app.UI {
	return &ui.Button{ID: id, Label: words.Say(label), Icon: icon, Style: ui.IconOnly, Disabled: disabled, OnPress: onPress}
}

func firstOfMonth(date treasure.Date) treasure.Date { return date/100*100 + 1 }

func (s *Screen) openCalendar(app.Context, app.Event) {
	if date, daily := s.Hunt.Game().Date(); daily {
		s.month = firstOfMonth(min(date, s.Hunt.Today()))
	}
}

func (s *Screen) calendar() app.UI {
	before, after := firstOfMonth(s.month.Add(-1)), firstOfMonth(s.month.Add(31))
	var key []app.UI
	for i := len(looks) - 1; i >= 0; i-- {
		key = append(key, app.Elem("li").Body(looks[i].stamp(""), app.Text(words.Say(looks[i].says))))
	}
	return app.Div().Class("dialog-body calendar").Body(
		app.Div().Class("month-name").Body(
			arrow("month-before", "button.monthBefore", "left", !before.Valid(), func() { s.month = before }),
			app.Elem("h3").Aria("live", "polite").Text(words.DatePart(s.month, words.MonthAndYear)),
			arrow("month-after", "button.monthAfter", "right", after > s.Hunt.Today(), func() {
				s.month = after
				if after == firstOfMonth(s.Hunt.Today()) {
					browser.Focus("#month-before") // This button is about to be disabled.
				}
			}),
		),
		app.Div().Class("month stamps").Body(s.days()...),
		app.Elem("ul").Class("calendar-key").Aria("hidden", true).Body(key...),
	)
}

// days fills the month's grid. Each day up to today opens its map of the size on show.
func (s *Screen) days() (cells []app.UI) {
	const week = 7
	blank := func(class, text string) {
		cells = append(cells, app.Span().Class(class).Aria("hidden", true).Text(text))
	}
	weekStart, _ := strconv.Atoi(words.Say("calendar.weekStartsOn"))
	lead := (int(s.month.Time().Weekday()) + week - weekStart) % week
	for i := range week {
		blank("weekday", words.DatePart(s.month.Add(i-lead), words.Weekday))
	}
	for range lead {
		blank("", "")
	}
	log := s.Hunt.Log()
	shown, _ := s.Hunt.Game().Date()
	for date := s.month; date/100 == s.month/100; date = date.Add(1) {
		number, look := strconv.Itoa(int(date%100)), s.lookOf(log.Day(date), date)
		if date > s.Hunt.Today() {
			blank("to-come", number)
			continue
		}
		cells = append(cells, &ui.Card{
			Title: words.Say("hunt.date", words.Args{"date": date}), Summary: words.Say(look.says), Chosen: date == shown,
			Picture: func() app.UI { return look.stamp(number) },
			OnPress: func() { s.Hunt.OpenDay(s.dailyMode(), date) },
		})
	}
	return cells
}
