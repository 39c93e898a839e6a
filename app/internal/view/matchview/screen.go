// Package matchview is the Tic-tac-toe screen. It draws a match.Session, and passes presses on to it.
package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/play/match"
	"github.com/ninesquares/ninesquares/app/internal/play/puzzle"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
)

// A Screen is the game of Tic-tac-toe.
type Screen struct {
	app.Compo

	Host     ui.Host
	Match    *match.Session
	Puzzles  *puzzle.Session
	Settings save.Settings
	// Streak is the run of daily maps won, and OnTodaysMap leads to the next.
	Streak      int
	OnTodaysMap func()

	// dialog draws the one that is open, if any.
	dialog func() app.UI
	// dialogFits is set for a dialog that a friend elsewhere can make pointless.
	dialogFits func() bool
	pointed    board.Pointed
	// owners has the drawing of each mark's player, as of the last redraw.
	owners  [3]string
	preview board.Preview
	// reviewed is the move that a review showed at the last redraw, or 0.
	reviewed int
}

// OnUpdate lets the coach follow the settings and the puzzles the game, and closes a dialog that no longer fits the game.
func (s *Screen) OnUpdate(ctx app.Context) {
	s.followReview(ctx)
	s.Match.Coach.FollowSettings()
	s.Puzzles.Study(s.Match)
	if s.dialogFits != nil && !s.dialogFits() {
		s.dialogFits = nil
		browser.CloseDialog()
	}
}

// Render draws the screen.
func (s *Screen) Render() app.UI {
	if s.Puzzles.Shown != nil {
		return s.puzzle()
	}
	if r, reviewing := s.review(); reviewing {
		return s.outline(r.status(), s.coachWords(), s.board(s.position()), s.reviewActions(), s.timeline(&r))
	}
	m := s.Match
	if m.Elsewhere() {
		return s.outline(s.status(), "", s.board(s.position()), s.elsewhereActions(), s.exchange())
	}
	actions := ui.Memo("actions", [...]bool{m.CanUndo(), m.CanRedo(), m.Coach.CanHint(), m.Game().Over(), s.choosing(), s.worthSharing()}, s.actions)
	return s.outline(s.status(), s.coachWords(), s.board(s.position()), actions, s.setup())
}

func (s *Screen) outline(status app.UI, coach string, board, actions, below app.UI) app.UI {
	return app.Div().Class("screen tictactoe", ui.When(s.Match.Coach.Review() != nil, "reviewing")).Body(
		status,
		app.Div().Class("side", ui.When(coach != "", "coached")).Body(s.players(), s.coach(coach)),
		board,
		s.Host.Messages(s.suggestion()),
		actions,
		below,
		s.announcer(),
		&ui.Shortcuts{Letters: s.Host.Letters, OnKey: s.key},
		app.If(s.dialog != nil, s.dialog),
	)
}

func (s *Screen) newDialog(title string, content func() app.UI) app.UI {
	return &ui.Dialog{Title: title, Content: content, OnClose: func() { s.dialog, s.dialogFits = nil, nil }}
}
