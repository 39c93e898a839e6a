// Package matchview is the screen of a game of Tic-tac-toe on this device. It draws a match.Session, and passes presses on to it.
package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/coach"
	"github.com/ninesquares/ninesquares/app/internal/play/match"
	"github.com/ninesquares/ninesquares/app/internal/view/frame"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// A Screen is a game of Tic-tac-toe on this device.
type Screen struct {
	Frame *frame.Frame
	Match *match.Session
	Coach *coach.Coach
	// OnReview and OnInvite lead to other modes.
	OnReview, OnReviewSoFar, OnInvite func()
}

// Draw implements frame.Screen.
func (s *Screen) Draw() app.UI {
	players := s.Frame.Scoreboard()
	return s.Frame.Outline(frame.Parts{
		Status:  players.StatusLine(players.Status()),
		Players: players.Draw(s.Match.Thinking()),
		Board:   s.board(),
		Coach:   s.coachLine(),
		Caption: ui.When(s.Match.Hints.State() == match.NoHint, s.Frame.Caption()),
		Offer:   s.suggestion(),
		Actions: s.actions(),
	})
}

// Notices returns what the page should say if the computer has failed.
func Notices(m *match.Session) []ui.Notice {
	if m.Failure() == nil {
		return nil
	}
	text := words.Say("notice.computerFailed", words.Args{"reason": m.Failure()})
	return []ui.Notice{{Text: text, Action: words.Say("button.tryAgain"), OnAction: m.Resume}}
}
