// Package reviewview is the screen that steps through a finished game. It draws a review.Session, and passes presses on to it.
package reviewview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/coach"
	"github.com/ninesquares/ninesquares/app/internal/play/review"
	"github.com/ninesquares/ninesquares/app/internal/view/advice"
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/frame"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// A Screen is the review that a session has open.
type Screen struct {
	Frame  *frame.Frame
	Review *review.Session
	Coach  *coach.Coach
}

// Draw implements frame.Screen.
func (s *Screen) Draw() app.UI {
	return s.Frame.Outline(frame.Parts{
		Class:    "reviewing",
		Status:   ui.Status(s.Review.Shown.Game.Outcome().String(), app.Span().Text(s.title())),
		Players:  s.Frame.Scoreboard().Draw(false),
		Coach:    s.coachLine(),
		Board:    s.board(),
		Offer:    s.why(),
		Actions:  s.actions(),
		Timeline: s.timeline(),
	})
}

// actions is a nav so that go-app makes new buttons, and does not relabel the one that has the focus.
func (s *Screen) actions() app.UI {
	r := s.Review.Shown
	first, last := r.Move == 1, r.Move == r.Moves
	if l := s.Coach.Sideline(); l != nil {
		first, last = false, l.Shown == len(l.Moves)
	}
	previous, next := advice.StepButtons(ui.IconOnly, first, last, s.Review.Step)
	return app.Elem("nav").Class("actions").Aria("label", words.Say("review.label")).Body(
		previous, next,
		&ui.Button{ID: "practise", Label: words.Say("button.practise"), Style: ui.Filled, OnPress: s.Review.Practise},
		&ui.Button{ID: "close-review", Label: words.Say("button.done"), Style: ui.Quiet, OnPress: s.Review.Close},
	)
}

// why offers what follows the move on show and any better one, or the way back from an idea.
func (s *Screen) why() app.UI {
	var other app.UI
	switch {
	case s.Coach.Topic() == coach.Idea:
		other = &ui.Button{ID: "back-to-game", Label: words.Say("button.backToGame"), OnPress: s.Coach.CloseSideline}
	case s.Review.Shown.Better() != nil:
		other = s.whyButton("why-better", words.Say("button.whyBetter"), coach.BetterMove)
	}
	return app.Div().Class("why").Body(s.whyButton("why", words.Say("button.why"), coach.PlayedMove), other)
}

func (s *Screen) whyButton(id, label string, topic coach.Topic) app.UI {
	return &ui.Button{ID: id, Label: label, Switch: true, Single: true, On: s.Coach.Topic() == topic, OnPress: func() { s.Review.ToggleWhy(topic) }}
}

// Key implements frame.Screen.
func (s *Screen) Key(chord string) bool {
	switch {
	case chord == "escape" && s.Coach.Sideline() != nil:
		s.Coach.CloseSideline()
	case chord == "escape":
		s.Review.Close()
	case chord == "s":
		p, cells := s.shown()
		s.Frame.Host.Speak(words.Sentences(board.Sentence(s.title()), s.coachWords(), board.ReadOut(cells, p.Variant().Size())))
	default:
		return advice.StepKey(chord, s.Review.Step)
	}
	return true
}
