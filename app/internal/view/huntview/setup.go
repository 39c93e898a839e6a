package huntview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

func (s *Screen) setup() app.UI {
	if s.Hunt.Visiting() {
		return app.Elem("nav").Class("setup").Body(&ui.Button{ID: "end-visit", Label: words.Say("button.done"), Icon: "check", OnPress: s.Hunt.EndVisit})
	}
	if s.Hunt.Game().Practice {
		return ui.Practice(words.Say("hunt.practice"), s.Hunt.EndPractice)
	}
	date, daily := s.Hunt.Game().Date()
	return app.Div().Class("setup", ui.When(daily && date != s.Hunt.Today(), "another-day")).Body(
		&ui.Picker{
			ID: "mode", Label: words.Say("hunt.map"), Title: words.Say("hunt.chooseMap"),
			Chosen: names.Mode(s.Hunt.Game().Mode), Choices: s.modes, Below: s.dailies,
		},
		app.If(daily, func() app.UI { return s.dayPicker(date) }).Else(func() app.UI { return s.todaysMap(ui.Tonal) }),
		app.If(daily && date != s.Hunt.Today(), func() app.UI { return s.todaysMap(ui.IconOnly) }),
	)
}

// dailyMode returns the mode of the daily map on show, or else that of the Medium one.
func (s *Screen) dailyMode() treasure.Mode {
	if mode := s.Hunt.Game().Mode; mode.Daily() {
		return mode
	}
	return treasure.Daily
}

func (s *Screen) todaysMap(style ui.Style) app.UI {
	return &ui.Button{
		ID: "daily", Label: words.Say("button.todaysMap"), Icon: "calendar", Style: style, OpensBoard: true,
		OnPress: func() { s.Hunt.ChooseMode(s.dailyMode()) },
	}
}

func (s *Screen) modes() []*ui.Card {
	var cards []*ui.Card
	for _, mode := range treasure.Modes() {
		if mode.Daily() {
			continue
		}
		cards = append(cards, &ui.Card{
			Title: names.Mode(mode), Summary: names.ModeSummary(mode), Chosen: mode == s.Hunt.Game().Mode,
			Picture: func() app.UI { return picture(mode) },
			OnPress: func() { s.Hunt.ChooseMode(mode) },
		})
	}
	return cards
}

// dailies offers the three maps of the day on show, or else today's, and says how each has gone.
func (s *Screen) dailies() app.UI {
	date, title := s.Hunt.Today(), words.Say("hunt.todaysMaps")
	if shown, daily := s.Hunt.Game().Date(); daily && shown != date {
		date, title = shown, words.Say("hunt.mapsOfDay", words.Args{"date": shown})
	}
	var cards []app.UI
	for size, standing := range s.Hunt.Log().Maps(date) {
		mode, look := score.Dailies[size], s.lookOf(standing, date)
		cards = append(cards, &ui.Card{
			Title: names.Mode(mode), Chosen: mode == s.Hunt.Game().Mode,
			Summary: words.Sentences(names.ModeSummary(mode), ui.When(standing != score.Unplayed, words.Say(look.says))),
			Picture: func() app.UI { return look.stamp(names.Size(mode)) },
			OnPress: func() { s.Hunt.OpenDay(mode, date) },
		})
	}
	return ui.Section(title,
		app.Div().ID("dailies").Class("stamps").Body(cards...),
		app.P().Class("small-print").Text(words.Say("hunt.anyOneCounts")),
	)
}
