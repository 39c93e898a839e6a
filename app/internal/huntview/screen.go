// Package huntview is the Treasure Hunt screen. It draws what a hunt.Trail
// lets the player see, and passes presses on to it.
package huntview

import (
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

	Host     ui.Host
	Trail    *hunt.Trail
	Settings save.Settings
}

var statusWords = [...]string{
	treasure.Playing:      "Find the Treasure!",
	treasure.Won:          "Treasure! You Won!",
	treasure.Bombed:       "Boom! You Hit the Bomb",
	treasure.OutOfGuesses: "You Ran Out of Guesses",
}

// Render draws the screen.
func (s *Screen) Render() app.UI {
	view := s.Trail.View()
	return app.Div().Class("screen treasure").Body(
		ui.Status(view.Outcome.String(), app.Span().Class("rest").Text(statusWords[view.Outcome])),
		counter(view),
		s.board(view),
		s.actions(view),
		ui.Announcer(s.Trail.Latest().Number, s.announcement(view)),
	)
}

func counter(view treasure.View) app.UI {
	pips := make([]app.UI, view.Guesses)
	for i := range pips {
		pips[i] = app.Span().Class(ui.When(i >= view.GuessesLeft, "spent")).Body(ui.Icon("spade"))
	}
	return app.Div().Class("counter").Body(
		app.P().Body(app.Span().Text("Guesses left: "), app.B().ID("guesses-left").Text(view.GuessesLeft)),
		app.Div().Class("pips").Body(pips...),
	)
}

func (s *Screen) actions(view treasure.View) app.UI {
	again := ui.Plain
	if view.Outcome != treasure.Playing {
		again = ui.Prominent
	}
	return app.Div().Class("actions").Body(
		&ui.Button{ID: "share", Label: "Share", Icon: "share", OnPress: func() { s.Host.Share("", s.Trail.Link()) }},
		&ui.Button{ID: "play-again", Label: "Play Again", Icon: "reset", Style: again, OnPress: s.Trail.PlayAgain},
	)
}

// announcement words the latest event for a screen reader. The status line gives the result.
func (s *Screen) announcement(view treasure.View) string {
	left := ui.Count(view.GuessesLeft, "guess", "guesses") + " left."
	switch event := s.Trail.Latest(); event.Kind {
	case hunt.Dug:
		return "Dug " + board.Place(int(event.Square), view.Size) + ": " + words(view.Tiles[event.Square]) + ". " + left
	case hunt.Started:
		return "New map. " + left
	case hunt.Opened:
		return "Map opened. " + left
	}
	return ""
}

// Notices returns what the page should say about the trail.
func Notices(trail *hunt.Trail) []ui.Notice {
	if _, found := trail.Aside(); !found {
		return nil
	}
	return []ui.Notice{{Text: "Your unfinished hunt is safe.", Action: "Bring it back", OnAction: trail.BringBack, OnDismiss: trail.LetGo}}
}
