// Package frame is what the screens of Tic-tac-toe are drawn in: the outline, the board and the
// buttons that they share, and the state that lasts across a change of mode. It knows none of the modes.
package frame

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/table"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/view/position"
	"github.com/ninesquares/ninesquares/app/internal/view/scoreboard"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
)

// A Screen is one mode of the Tic-tac-toe page.
type Screen interface {
	Draw() app.UI
	// Key takes a shortcut, and reports whether it used it.
	Key(chord string) bool
}

// A Frame is the one component that draws every Screen. If each were a component of its own, go-app would replace
// the whole screen on a change of mode, and the focus, the live regions and any open dialog would be lost.
type Frame struct {
	app.Compo

	Host     ui.Host
	Settings store.Settings
	Table    *table.Table
	// Screen returns the one for the mode on show.
	Screen func(*Frame) Screen
	// Chip draws the chip of the game on the table.
	Chip func(*Frame) app.UI

	board   position.Board
	dialogs ui.DialogSlot
}

// OnUpdate closes a dialog that no longer fits the game.
func (f *Frame) OnUpdate(app.Context) { f.dialogs.CloseIfUnwanted() }

// Render draws the mode on show.
func (f *Frame) Render() app.UI { return f.Screen(f).Draw() }

// Dialogs is where a screen opens its dialogs.
func (f *Frame) Dialogs() *ui.DialogSlot { return &f.dialogs }

// Scoreboard shows the players at the table.
func (f *Frame) Scoreboard() scoreboard.Scoreboard {
	return scoreboard.Scoreboard{Table: f.Table, Dialogs: &f.dialogs}
}

// Shortcuts passes each key to the screen that is on show when it is pressed.
func (f *Frame) Shortcuts() app.UI {
	return &ui.Shortcuts{Letters: f.Host.Letters, OnKey: func(chord string) bool { return f.Screen(f).Key(chord) }}
}

// Parts are what a screen puts into the outline of a game.
type Parts struct {
	Class                  string
	Status, Players, Board app.UI
	// Timeline may be nil.
	Timeline app.UI
	// Coach, Caption and Offer share the slot, in that order. The last two may be empty.
	Coach   app.UI
	Caption string
	Offer   app.UI
	Actions app.UI
}

// Outline lays out a game. Each part has the same place in every mode, so that go-app keeps its elements.
func (f *Frame) Outline(parts Parts) app.UI {
	return app.Div().Class("screen tictactoe", parts.Class).Body(
		f.Chip(f),
		parts.Status,
		app.Div().Class("side").Body(parts.Players, parts.Timeline),
		parts.Board,
		f.Host.Messages(parts.Coach, app.P().Class("caption").Hidden(parts.Caption == "").Text(parts.Caption), parts.Offer),
		parts.Actions,
		f.Scoreboard().Announcer(f.Host),
		f.Shortcuts(),
		f.dialogs.Draw(),
	)
}
