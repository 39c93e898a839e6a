// Package huntview is the Treasure Hunt screen. It draws what a hunt.Session
// lets the player see, and passes presses on to it.
package huntview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/hunt"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// A Screen is the game of Treasure Hunt.
type Screen struct {
	app.Compo

	Host     ui.Host
	Hunt     *hunt.Session
	Settings store.Settings

	pointed board.Pointed
	preview board.Preview
	// month is the first day of the month in the calendar, or 0 while that is closed.
	month treasure.Date
}

func hasClues(view treasure.View) bool { return view.Par > 0 }

// Render draws the screen.
func (s *Screen) Render() app.UI {
	if tour := s.Hunt.Tour(); tour != nil {
		return s.tour(tour)
	}
	view := s.Hunt.View()
	return app.Div().Class("screen", ui.When(hasClues(view), "clue-hunt"), ui.When(s.dayIsDone(), "day-done")).Body(
		ui.Status(view.Outcome.String(), app.Span().Text(statusWords(view))),
		app.Div().Class("side").Body(
			counter(view),
			app.If(hasClues(view), func() app.UI { return s.guide(view) }),
			app.If(s.dayIsDone(), s.resultCard),
			app.If(s.Hunt.Game().ToBeat.Digs != 0, func() app.UI { return app.P().ID("to-beat").Text(challenge(view, s.Hunt.Game().ToBeat)) }),
		),
		s.board(view),
		s.Host.Messages(nil),
		s.actions(view),
		s.setup(),
		s.announcer(view),
		&ui.Shortcuts{Letters: s.Host.Letters, OnKey: s.key},
	)
}

func counter(view treasure.View) app.UI {
	line := ui.Around("hunt.counter", words.Args{"n": view.GuessesLeft}, "n", app.Elem("b").ID("guesses-left").Text(view.GuessesLeft))
	return app.Div().Class("counter").Body(ui.Icon("spade"), app.P().Body(line...), app.If(hasClues(view), legend))
}

func (s *Screen) flagSwitch() *ui.Button {
	return &ui.Button{ID: "flag", Label: words.Say("button.flag"), Icon: "flag", Switch: true, On: s.playfield().Flagging(), OnPress: s.playfield().ToggleFlagging}
}

func (s *Screen) actions(view treasure.View) app.UI {
	playing := view.Outcome == treasure.Playing
	again := &ui.Button{ID: "play-again", Label: words.Say("button.playAgain"), Icon: "reset", Preview: s.previewPlayAgain, OnPress: s.Hunt.PlayAgain}
	if mode := s.Hunt.Game().Mode; mode.Daily() {
		again.Note = words.Say(words.Key("hunt.againLeadsTo." + mode.Size()))
	}
	var share app.UI
	if !s.dayIsDone() { // Then the result card has it.
		share = s.shareButton(ui.Tonal)
		again.Style = ui.Style(ui.When(!playing, string(ui.Filled)))
	}
	buttons := []app.UI{share, again}
	if hasClues(view) {
		first := s.flagSwitch()
		if !playing {
			first = &ui.Button{ID: "retry", Label: words.Say("button.retry"), Icon: "undo", OnPress: s.Hunt.Retry}
		}
		buttons = []app.UI{first, &ui.Button{ID: "hint", Label: words.Say("button.hint"), Icon: "hint", Disabled: !playing, OnPress: s.Hunt.TakeHint}, share, again}
	}
	return app.Div().Class("actions").Body(buttons...)
}
