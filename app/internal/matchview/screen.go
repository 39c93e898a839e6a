// Package matchview is the Tic-tac-toe screen. It draws a match.Table, and passes presses on to it.
package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/board"
	"github.com/ninesquares/ninesquares/app/internal/match"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A Screen is the game of Tic-tac-toe.
type Screen struct {
	app.Compo

	Host     ui.Host
	Table    *match.Table
	Settings save.Settings

	// dressing is the side whose character is being picked, if any.
	dressing tictactoe.Mark
	pointed  board.Pointed
}

// Render draws the screen.
func (s *Screen) Render() app.UI {
	return app.Div().Class("screen tictactoe").Body(
		s.status(),
		s.players(),
		s.board(),
		s.actions(),
		s.setup(),
		ui.Announcer(s.Table.Latest().Number, s.announcement()),
		app.If(s.dressing != tictactoe.Empty, s.characterPicker),
	)
}

func (s *Screen) actions() app.UI {
	reset := ui.Plain
	if s.Table.Game().Over() {
		reset = ui.Prominent
	}
	return app.Div().Class("actions").Body(
		&ui.Button{ID: "undo", Label: "Undo", Icon: "undo", Disabled: !s.Table.CanUndo(), OnPress: s.Table.Undo},
		&ui.Button{ID: "redo", Label: "Redo", Icon: "redo", Disabled: !s.Table.CanRedo(), OnPress: s.Table.Redo},
		&ui.Button{ID: "share", Label: "Share", Icon: "share", OnPress: func() { s.Host.Share("", s.Table.Link()) }},
		&ui.Button{ID: "reset", Label: "Reset", Icon: "reset", Style: reset, OnPress: s.Table.Reset},
	)
}

// Notices returns what the page should say about the table.
func Notices(table *match.Table) []ui.Notice {
	var notices []ui.Notice
	if err := table.Failure(); err != nil {
		notices = append(notices, ui.Notice{
			Text:   "The computer could not move: " + err.Error() + ". Check your connection.",
			Action: "Try again", OnAction: table.Resume,
		})
	}
	if _, found := table.Aside(); found {
		notices = append(notices, ui.Notice{
			Text:   "Your unfinished game is safe.",
			Action: "Bring it back", OnAction: table.BringBack, OnDismiss: table.LetGo,
		})
	}
	return notices
}
