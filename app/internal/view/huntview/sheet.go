package huntview

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/play/hunt"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/app/internal/view/maptile"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

func (s *Screen) chip(label string) app.UI {
	chip := &ui.Chip{Label: label, Title: words.Say("hunt.chooseMap"), Content: func() app.UI { return &sheet{Host: s.Host, Hunt: s.Hunt, Actions: s.sheetActions} }}
	if date, daily := s.Hunt.Game().Date(); daily && s.Hunt.Tour() == nil {
		style := words.Short
		if date.Time().Year() != s.Hunt.Today().Time().Year() {
			style = words.Full
		}
		chip.Detail = func() app.UI {
			return app.Elem("time").ID("daily-date").Attr("datetime", date.String()).Text(words.Date(date, style))
		}
	}
	return chip
}

// A sheet chooses the map. Nothing changes until Play is pressed.
type sheet struct {
	app.Compo

	Host    ui.Host
	Hunt    *hunt.Session
	Actions func() app.UI

	mode treasure.Mode
}

// The values of the sheet's segments.
const dailyMaps, practiceMaps = "daily", "practice"

func (s *sheet) OnInit() { s.mode = s.Hunt.Game().Mode }

func (s *sheet) Render() app.UI {
	kind, about := practiceMaps, ""
	if s.mode.Daily() {
		kind, about = dailyMaps, words.Say("hunt.dailyAbout")
	}
	return app.Div().Class("dialog-body game-sheet map-sheet").Body(
		&ui.Segments{Name: "kind", Label: words.Say("hunt.kindOfMap"), Value: kind, OnChange: s.chooseKind, Options: []ui.Option{
			{Value: dailyMaps, Label: words.Say("hunt.daily")},
			{Value: practiceMaps, Label: words.Say("hunt.practice")},
		}},
		s.sizes(),
		app.P().Class("small-print").Aria("live", "polite").Text(words.Sentences(names.ModeSummary(s.mode), about)),
		&ui.Button{ID: "setup-play", Label: words.Say("button.play"), Style: ui.Filled, OnPress: s.play},
		s.Actions(),
	)
}

// chooseKind keeps the size, if the other kind has it.
func (s *sheet) chooseKind(kind string) {
	size := s.mode.Size()
	if s.mode = size; kind == dailyMaps {
		s.mode = treasure.Daily
		if i := slices.IndexFunc(score.Dailies[:], func(daily treasure.Mode) bool { return daily.Size() == size }); i >= 0 {
			s.mode = score.Dailies[i]
		}
	}
}

// sizes has a card for each map of the kind that is chosen. A daily one says how it has gone today.
func (s *sheet) sizes() app.UI {
	var cards []app.UI
	if s.mode.Daily() {
		for size, standing := range s.Hunt.Log().Maps(s.Hunt.Today()) {
			cards = append(cards, s.card(score.Dailies[size], standing))
		}
	} else {
		for _, mode := range slices.DeleteFunc(treasure.Modes(), treasure.Mode.Daily) {
			cards = append(cards, s.card(mode, score.Unplayed))
		}
	}
	return app.Div().Class("pictures").Role("group").Aria("label", words.Say("hunt.size")).Body(cards...)
}

func (s *sheet) card(mode treasure.Mode, standing score.Standing) app.UI {
	return &ui.Card{
		Title: names.Size(mode), Note: maptile.Words(standing), Chosen: mode == s.mode, KeepsDialog: true,
		Picture: func() app.UI { return app.Div().Class("stamped").Body(maptile.Picture(mode), maptile.Stamp(standing)) },
		OnPress: func() { s.mode = mode },
	}
}

func (s *sheet) play() {
	s.Hunt.ChooseMode(s.mode)
	browser.CloseDialog()
}
