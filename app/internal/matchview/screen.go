// Package matchview is the Tic-tac-toe screen. It draws a match.Table, and passes presses on to it.
package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/board"
	"github.com/ninesquares/ninesquares/app/internal/match"
	"github.com/ninesquares/ninesquares/app/internal/names"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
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
	actions := ui.Memo("actions", [...]bool{t.CanUndo(), t.CanRedo(), t.CanHint(), t.Game().Over()}, s.actions)
	return s.outline(s.status(), s.hintWords(), s.board(s.position()), actions, s.setup())
}

func (s *Screen) outline(status app.UI, coach string, board, actions, below app.UI) app.UI {
	return app.Div().Class("screen tictactoe").Body(
		status,
		app.Div().Class("side", ui.When(coach != "", "coached")).Body(s.players(), ui.Coach(coach, s.starCoordinates())),
		board,
		actions,
		below,
		s.announcer(),
		&ui.Shortcuts{Letters: s.Host.Letters, OnKey: s.key},
		app.If(s.dressing != tictactoe.Empty, s.characterPicker),
	)
}

// starCoordinates says where the coach's star is, for those who cannot see it.
func (s *Screen) starCoordinates() string {
	advice, _ := s.Table.Hint()
	if r, reviewing := s.review(); reviewing {
		if verdict, judged := r.Verdict(); judged && verdict.Grade != protocol.Good {
			advice = &verdict.Best
		}
	}
	if advice == nil {
		return ""
	}
	return coordinates(s.Table.Game().Position, advice.Square)
}

func (s *Screen) actions() app.UI {
	coach := &ui.Button{ID: "hint", Label: words.Say("button.hint"), Icon: "hint", Disabled: !s.Table.CanHint(), OnPress: s.Table.ToggleHint}
	reset := ui.Plain
	if s.Table.Game().Over() {
		coach, reset = &ui.Button{ID: "review", Label: words.Say("button.review"), Icon: "review", OnPress: s.Table.OpenReview}, ui.Prominent
	}
	return app.Div().Class("actions").Body(
		&ui.Button{ID: "undo", Label: words.Say("button.undo"), Icon: "undo", Disabled: !s.Table.CanUndo(), OnPress: s.Table.Undo},
		&ui.Button{ID: "redo", Label: words.Say("button.redo"), Icon: "redo", Disabled: !s.Table.CanRedo(), OnPress: s.Table.Redo},
		coach,
		&ui.Button{ID: "share", Label: words.Say("button.share"), Icon: "share", OnPress: func() { s.Host.Share("", s.Table.Link()) }},
		&ui.Button{ID: "reset", Label: words.Say("button.reset"), Icon: "reset", Style: reset, OnPress: s.Table.Reset},
	)
}

// Notices returns what the page should say about the table.
func Notices(table *match.Table) []ui.Notice {
	var notices []ui.Notice
	if err := table.Failure(); err != nil {
		notice := ui.Notice{Text: words.Say("notice.coachFailed", words.Args{"reason": err}), OnDismiss: table.Resume}
		if game := table.Game(); !game.Over() && table.Player(game.Turn()).Computer {
			notice = ui.Notice{Text: words.Say("notice.computerFailed", words.Args{"reason": err}), Action: words.Say("button.tryAgain"), OnAction: table.Resume}
		}
		notices = append(notices, notice)
	}
	if aside, found := table.Aside(); found {
		if v, err := tictactoe.Lookup(aside.Variant); err == nil {
			notices = append(notices, ui.OfferNotice(names.Pairing(v, aside.Vs), table))
		}
	}
	return notices
}
