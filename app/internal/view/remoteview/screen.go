// Package remoteview is the screen of a game against a friend elsewhere, and the invitation
// that starts one. It draws a remote.Session, and passes presses on to it.
package remoteview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/remote"
	"github.com/ninesquares/ninesquares/app/internal/view/frame"
	"github.com/ninesquares/ninesquares/app/internal/view/position"
	"github.com/ninesquares/ninesquares/app/internal/view/scoreboard"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A Screen is a game of Tic-tac-toe against a friend elsewhere.
type Screen struct {
	Frame  *frame.Frame
	Remote *remote.Session
	// OnReview opens the review of a finished game.
	OnReview func()
}

// Draw implements frame.Screen.
func (s *Screen) Draw() app.UI {
	players := s.Frame.Scoreboard()
	question, _ := s.question()
	return s.Frame.Outline(frame.Parts{
		Class:    "remote",
		Status:   players.StatusLine(s.status()),
		Players:  players.Draw(false),
		Timeline: s.speech(),
		Coach:    ui.Coach("", ""), // It is silent, as the friend could not see a hint being taken.
		Board:    s.board(),
		Actions:  s.actions(),
		Caption:  ui.When(!s.sendIsDue() && !s.Remote.Invited() && question == "", s.Frame.Caption()),
		Offer:    s.exchange(),
	})
}

func (s *Screen) status() scoreboard.Status {
	if s.Remote.SeatTaken() {
		return scoreboard.Status{Key: "match.taken"}
	}
	if s.Remote.AwaitsFriend() && s.Remote.Waiting() {
		return scoreboard.Status{Key: "match.rematchOffered"}
	}
	return s.Frame.Scoreboard().Status()
}

func (s *Screen) board() app.UI {
	p := s.Remote.Position().Position
	scene := s.Frame.Scene(p, position.Proposed(p, game.Squares[tictactoe.Square](s.Remote.MovesToCatchUp())))
	scene.Waiting, scene.OnPress, scene.OnPreview = s.Remote.Waiting(), s.press, s.previewPress
	for i := range scene.Cells {
		scene.Cells[i].Closed = scene.Cells[i].Closed || scene.Waiting
	}
	return s.Frame.Board(scene)
}

func (s *Screen) press(index int) {
	square := tictactoe.Square(index)
	if !s.Remote.Waiting() {
		s.Frame.ExplainRefusal(s.Remote.Position().Position, square)
	}
	s.Remote.Press(square)
}

func (s *Screen) previewPress(index int) bool {
	square := tictactoe.Square(index)
	return s.Remote.Allows(square) && s.Frame.Preview(s.Remote.Position().After(square))
}

// Key implements frame.Screen.
func (s *Screen) Key(chord string) bool {
	switch chord {
	case "u", "command+z":
		s.Remote.Undo()
	case "y", "command+y", "command+shift+z": // There is no Redo here, but the browser must not act on its keys.
	case "h":
		s.OnReview()
	case "r":
		s.Remote.Reset()
	case "s":
		p := s.Remote.Position().Position
		s.Frame.Host.Speak(s.Frame.Scoreboard().ReadOut(s.status(), p, position.Cells(p)))
	default:
		return false
	}
	return true
}
