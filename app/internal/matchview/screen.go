// Package matchview is the Tic-tac-toe screen. It draws a match.Table, and passes presses on to it.
package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/board"
	"github.com/ninesquares/ninesquares/app/internal/match"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/engine/protocol"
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

// OnUpdate lets the table follow the settings.
func (s *Screen) OnUpdate(app.Context) { s.Table.FollowSettings(s.Settings) }

// Render draws the screen.
func (s *Screen) Render() app.UI {
	if r, reviewing := s.review(); reviewing {
		return s.outline(r.status(), r.words(), s.board(r.position()), r.actions(), r.timeline())
	}
	t := s.Table
	actions := ui.Steady("actions", [...]bool{t.CanUndo(), t.CanRedo(), t.CanHint(), t.Game().Over()}, s.actions)
	return s.outline(s.status(), s.hintWords(), s.board(s.position()), actions, s.setup())
}

func (s *Screen) outline(status app.UI, coach string, board, actions, below app.UI) app.UI {
	return app.Div().Class("screen tictactoe").Body(
		status,
		app.Div().Class("side", ui.When(coach != "", "coached")).Body(s.players(), ui.Coach(coach, s.starPlace())),
		board,
		actions,
		below,
		s.announcer(),
		&ui.Shortcuts{Letters: s.Host.Letters, OnKey: s.key},
		app.If(s.dressing != tictactoe.Empty, s.characterPicker),
	)
}

// starPlace says where the coach's star is, for those who cannot see it.
func (s *Screen) starPlace() string {
	advice, _ := s.Table.Hint()
	if r, reviewing := s.review(); reviewing {
		if verdict, judged := r.Verdict(); judged && verdict.Grade != protocol.Good {
			advice = &verdict.Best
		}
	}
	if advice == nil {
		return ""
	}
	return place(s.Table.Game().Position, advice.Square)
}

func (s *Screen) actions() app.UI {
	coach := &ui.Button{ID: "hint", Label: "Hint", Icon: "hint", Disabled: !s.Table.CanHint(), OnPress: s.Table.ToggleHint}
	reset := ui.Plain
	if s.Table.Game().Over() {
		coach, reset = &ui.Button{ID: "review", Label: "Review", Icon: "review", OnPress: s.Table.OpenReview}, ui.Prominent
	}
	return app.Div().Class("actions").Body(
		&ui.Button{ID: "undo", Label: "Undo", Icon: "undo", Disabled: !s.Table.CanUndo(), OnPress: s.Table.Undo},
		&ui.Button{ID: "redo", Label: "Redo", Icon: "redo", Disabled: !s.Table.CanRedo(), OnPress: s.Table.Redo},
		coach,
		&ui.Button{ID: "share", Label: "Share", Icon: "share", OnPress: func() { s.Host.Share("", s.Table.Link()) }},
		&ui.Button{ID: "reset", Label: "Reset", Icon: "reset", Style: reset, OnPress: s.Table.Reset},
	)
}

// Notices returns what the page should say about the table.
func Notices(table *match.Table) []ui.Notice {
	var notices []ui.Notice
	if err := table.Failure(); err != nil {
		notice := ui.Notice{Text: "The coach could not answer: " + err.Error() + ". Check your connection.", OnDismiss: table.Resume}
		if game := table.Game(); !game.Over() && table.Player(game.Turn()).Computer {
			notice = ui.Notice{Text: "The computer could not move: " + err.Error() + ". Check your connection.", Action: "Try again", OnAction: table.Resume}
		}
		notices = append(notices, notice)
	}
	if aside, found := table.Aside(); found {
		notices = append(notices, ui.OfferNotice(match.PairingName(aside.Setup), table))
	}
	return notices
}
