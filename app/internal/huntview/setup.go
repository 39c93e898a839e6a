package huntview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/names"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

func (s *Screen) setup() app.UI {
	if s.Hunt.Game().Practice {
		return ui.Practice(words.Say("hunt.practice"), s.Hunt.EndPractice)
	}
	date, daily := s.Hunt.Game().Date()
	return app.Div().Class("setup").Body(
		&ui.Picker{
			ID: "mode", Label: words.Say("hunt.map"), Title: words.Say("hunt.chooseMap"),
			Chosen: names.Mode(s.Hunt.Game().Mode), Choices: s.modes,
		},
		app.If(daily, func() app.UI { return s.calendar(date) }).Else(func() app.UI { return s.todaysMap(ui.Plain) }),
		app.If(daily && date != s.Hunt.Today(), func() app.UI { return s.todaysMap(ui.IconOnly) }),
	)
}

func (s *Screen) todaysMap(style ui.Style) app.UI {
	return &ui.Button{
		ID: "daily", Label: words.Say("button.todaysMap"), Icon: "calendar", Style: style, OpensBoard: true,
		OnPress: func() { s.Hunt.ChooseMode(treasure.Daily) },
	}
}

func (s *Screen) modes() []*ui.Card {
	var cards []*ui.Card
	for _, mode := range treasure.Modes() {
		cards = append(cards, &ui.Card{
			Title: names.Mode(mode), Summary: names.ModeSummary(mode), Chosen: mode == s.Hunt.Game().Mode,
			Picture: func() app.UI { return picture(mode) },
			OnPress: func() { s.Hunt.ChooseMode(mode) },
		})
	}
	return cards
}

func (s *Screen) calendar(date treasure.Date) app.UI {
	today := s.Hunt.Today()
	day := words.Say("hunt.date", words.Args{"date": date})
	if date == today {
		day = words.Say("hunt.today", words.Args{"date": date})
	}
	turn := func(days int) func() { return func() { s.Hunt.TurnDays(days) } }
	return app.Div().Class("calendar").Body(
		&ui.Button{ID: "earlier", Label: words.Say("button.dayBefore"), Icon: "left", Style: ui.IconOnly, OnPress: turn(-1)},
		app.Elem("time").ID("daily-date").Attr("datetime", date.String()).Text(day),
		&ui.Button{ID: "later", Label: words.Say("button.dayAfter"), Icon: "right", Style: ui.IconOnly, Disabled: date >= today, OnPress: turn(1)},
	)
}
