// Package huntview is the Treasure Hunt screen. It draws what a hunt.Trail
// lets the player see, and passes presses on to it.
package huntview

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/board"
	"github.com/ninesquares/ninesquares/app/internal/hunt"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// A Screen is the game of Treasure Hunt.
type Screen struct {
	app.Compo

	Host  ui.Host
	Trail *hunt.Trail
	Store *save.Store

	pointed board.Pointed
	// flagging is the dig/flag switch.
	flagging bool
	// seen numbers the last event that the screen has acted on.
	seen int
}

func hasClues(view treasure.View) bool { return view.Par > 0 }

// OnInit ignores what happened before the screen was shown.
func (s *Screen) OnInit() { s.seen = s.Trail.Latest().Number }

// OnUpdate sets the switch back to digging on another map.
func (s *Screen) OnUpdate(app.Context) {
	if event := s.Trail.Latest(); event.Number != s.seen {
		s.seen = event.Number
		s.flagging = s.flagging && event.Kind != hunt.Started && event.Kind != hunt.Opened
	}
}

// Render draws the screen.
func (s *Screen) Render() app.UI {
	view := s.Trail.View()
	return app.Div().Class("screen", ui.When(hasClues(view), "clue-hunt")).Body(
		ui.Status(view.Outcome.String(), app.Span().Text(statusWords(view))),
		app.Div().Class("side").Body(
			counter(view),
			app.If(hasClues(view), func() app.UI { return s.guide(view) }),
		),
		s.board(view),
		s.actions(view),
		s.setup(),
		s.announcer(view),
		&ui.Shortcuts{Letters: s.Host.Letters, OnKey: s.key},
	)
}

func counter(view treasure.View) app.UI {
	return app.Div().Class("counter").Body(
		app.P().Body(
			app.Span().Text("Guesses left: "), app.Elem("b").ID("guesses-left").Text(view.GuessesLeft),
			app.If(hasClues(view), func() app.UI {
				return app.Span().Class("par").Text(" Dug " + strconv.Itoa(view.Digs) + ", par " + strconv.Itoa(view.Par))
			}),
		),
		app.If(hasClues(view), legend).Else(func() app.UI { return spades(view) }),
	)
}

func spades(view treasure.View) app.UI {
	pips := make([]app.UI, view.Guesses)
	for i := range pips {
		pips[i] = app.Span().Class(ui.When(i >= view.GuessesLeft, "spent")).Body(ui.Icon("spade"))
	}
	return app.Div().Class("pips").Body(pips...)
}

func (s *Screen) actions(view treasure.View) app.UI {
	playing := view.Outcome == treasure.Playing
	share := &ui.Button{ID: "share", Label: "Share", Icon: "share", OnPress: func() { s.Host.Share(s.boast(), s.Trail.Link()) }}
	again := &ui.Button{ID: "play-again", Label: "Play Again", Icon: "reset", OnPress: s.Trail.PlayAgain}
	switch {
	case s.boast() != "":
		share.Style = ui.Prominent
	case !playing:
		again.Style = ui.Prominent
	}
	buttons := []app.UI{share, again}
	if hasClues(view) {
		first := &ui.Button{ID: "flag", Label: "Flag", Icon: "flag", Switch: true, On: s.flagging, OnPress: func() { s.flagging = !s.flagging }}
		if !playing {
			first = &ui.Button{ID: "retry", Label: "Retry", Icon: "undo", OnPress: s.Trail.Retry}
		}
		buttons = []app.UI{first, &ui.Button{ID: "hint", Label: "Hint", Icon: "hint", Disabled: !playing, OnPress: s.Trail.TakeHint}, share, again}
	}
	return app.Div().Class("actions").Body(buttons...)
}

// Notices returns what the page should say about the trail.
func Notices(trail *hunt.Trail) []ui.Notice {
	if aside, found := trail.Aside(); found {
		return []ui.Notice{ui.OfferNotice(hunt.ModeName(aside.Mode), trail)}
	}
	return nil
}
