package huntview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/hunt"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

var summaries = map[treasure.Mode]string{
	treasure.Classic: "Nine squares and five guesses. Pure luck.",
	treasure.Small:   "5×5. Follow the clues: you never need luck.",
	treasure.Medium:  "7×7. A longer way, with ten bombs.",
	treasure.Large:   "8×8. You'll have to put two clues together.",
	treasure.Daily:   "One Medium map a day, the same for everyone.",
}

func (s *Screen) setup() app.UI {
	if s.Trail.Practising() {
		return ui.Practice("Practice: this try doesn't count.", s.Trail.EndPractice)
	}
	date, daily := s.Trail.Date()
	return app.Div().Class("setup").Body(
		&ui.Picker{ID: "mode", Label: "Map", Title: "Choose a map", Chosen: hunt.ModeName(s.Trail.Mode()), Choices: s.modes},
		app.If(daily, func() app.UI { return s.calendar(date) }).Else(func() app.UI {
			return &ui.Button{ID: "daily", Label: "Today's map", Icon: "calendar", OpensBoard: true, OnPress: func() { s.Trail.ChooseMode(treasure.Daily) }}
		}),
	)
}

func (s *Screen) modes() []*ui.Card {
	var cards []*ui.Card
	for _, mode := range treasure.Modes() {
		cards = append(cards, &ui.Card{
			Title: hunt.ModeName(mode), Summary: summaries[mode], Chosen: mode == s.Trail.Mode(),
			Picture: func() app.UI { return picture(mode) },
			OnPress: func() { s.Trail.ChooseMode(mode) },
		})
	}
	return cards
}

func (s *Screen) calendar(date treasure.Date) app.UI {
	today := s.Trail.Today()
	words := date.Time().Format("2 Jan 2006")
	if date == today {
		words = "Today, " + date.Time().Format("2 Jan")
	}
	turn := func(days int) func() { return func() { s.Trail.TurnDays(days) } }
	return app.Div().Class("calendar").Body(
		&ui.Button{ID: "earlier", Label: "Day before", Icon: "left", Style: ui.IconOnly, OnPress: turn(-1)},
		app.Elem("time").ID("daily-date").Attr("datetime", date.String()).Text(words),
		&ui.Button{ID: "later", Label: "Day after", Icon: "right", Style: ui.IconOnly, Disabled: date >= today, OnPress: turn(1)},
	)
}
