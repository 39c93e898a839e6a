// Package huntview is the Treasure Hunt screen. It draws what a hunt.Session
// lets the player see, and passes presses on to it.
package huntview

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/hunt"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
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
}

// Render draws the screen.
func (s *Screen) Render() app.UI {
	if tour := s.Hunt.Tour(); tour != nil {
		return s.tour(tour)
	}
	view := s.Hunt.View()
	return s.outline(view, names.Mode(s.Hunt.Game().Mode), s.guide(view), s.actions(view))
}

// outline lays out a hunt or the guided map. Each part has the same place in both, so that the board keeps the focus.
func (s *Screen) outline(view treasure.View, label string, guide app.UI, actions []app.UI) app.UI {
	return app.Div().Class("screen hunt", ui.When(view.HasClues(), "clue-hunt")).Body(
		s.chip(label),
		ui.Status(view.Outcome.String(), app.Span().Text(statusWords(view))),
		s.counters(view),
		s.board(view),
		s.Host.Messages(guide),
		app.Div().Class("actions", ui.When(len(actions) > 3, "crowded")).Body(actions...),
		app.P().Class("on-paper").Text(task(view)),
		s.announcer(view),
		&ui.Shortcuts{Letters: s.Host.Letters, OnKey: s.key},
	)
}

func (s *Screen) counters(view treasure.View) app.UI {
	figure := func(id string, n int) app.UI { return app.Elem("b").ID(id).Text(n) }
	left, digs, par, clock := ui.Around("hunt.counter", nil, "n", figure("guesses-left", view.GuessesLeft)), ui.Placeholder(), ui.Placeholder(), ui.Placeholder()
	if view.HasClues() {
		left = ui.Around("hunt.digsLeft", nil, "n", figure("guesses-left", view.GuessesLeft))
	}
	if view.HasClues() && s.Hunt.Tour() == nil {
		digs = app.P().Body(ui.Around("hunt.digs", nil, "n", figure("digs", view.Digs))...)
		par = app.P().Body(ui.Around("hunt.par", nil, "n", figure("par", view.Par))...)
		if _, timed := s.Hunt.Elapsed(); timed && s.Settings.Clock.On && view.Outcome == treasure.Playing {
			clock = app.P().Body(app.Elem("b").Role("timer").Body(&ticker{ID: "clock", Read: s.clock}))
		}
	}
	return app.Div().Class("side").Body(app.Div().Class("counters").Body(digs, par, app.P().Body(left...), clock))
}

func (s *Screen) clock() (string, time.Duration) {
	elapsed, _ := s.Hunt.Elapsed()
	return names.Clock(int(elapsed / time.Second)), max(time.Second-elapsed%time.Second, time.Second/4)
}

// task is what a printed map says, as paper has no Help.
func task(view treasure.View) string {
	if view.HasClues() {
		return words.Sentences(words.Say("rules.clues.dig"), words.Say("rules.clues.numbers"))
	}
	return words.Say("rules.classic.win")
}
