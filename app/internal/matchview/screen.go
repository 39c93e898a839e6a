// Package matchview is the Tic-tac-toe screen. It draws a match.Session, and passes presses on to it.
package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/board"
	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/match"
	"github.com/ninesquares/ninesquares/app/internal/puzzle"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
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

// coachWords returns what the coach says, or "".
func (s *Screen) coachWords() string {
	if l := s.Match.Coach.Sideline(); l != nil {
		return sidelineWords(l)
	}
	r, reviewing := s.review()
	if !reviewing {
		return s.hintWords()
	}
	return words.Sentences(ui.When(r.Hinted(r.Move), words.Say("review.hinted")), r.words())
}

// coach adds to its words where the star or the ghosts are, for those who cannot see them.
func (s *Screen) coach(text string) app.UI {
	if l := s.Match.Coach.Sideline(); l != nil {
		return ui.Coach(text, "", sidelineMoves(l))
	}
	advice := s.Match.Coach.Hint()
	if r := s.Match.Coach.Review(); r != nil {
		advice = r.Better()
	}
	if advice == nil {
		return ui.Coach(text, "")
	}
	return ui.Coach(text, coordinates(s.Match.Position().Position, advice.Square))
}

func (s *Screen) actions() app.UI {
	coach := &ui.Button{ID: "hint", Label: words.Say("button.hint"), Icon: "hint", Disabled: !s.Match.Coach.CanHint(), OnPress: s.Match.Coach.ToggleHint}
	reset := ui.Plain
	if s.Match.Position().Over() {
		coach = s.reviewButton()
		if !s.offersNextGame() {
			reset = ui.Prominent
		}
	}
	return app.Div().Class("actions").Body(
		&ui.Button{ID: "undo", Label: words.Say("button.undo"), Icon: "undo", Disabled: !s.Match.CanUndo(), Preview: s.previewUndo, OnPress: s.Match.Undo},
		&ui.Button{ID: "redo", Label: words.Say("button.redo"), Icon: "redo", Disabled: !s.Match.CanRedo(), OnPress: s.Match.Redo},
		coach,
		// Something holds its place, so that Reset stays the same element, and keeps the focus.
		app.If(s.worthSharing(), s.shareButton).Else(func() app.UI { return app.Span().Hidden(true) }),
		&ui.Button{ID: "reset", Label: words.Say("button.reset"), Icon: "reset", Style: reset, Preview: s.previewReset, OnPress: s.Match.Reset},
	)
}

func (s *Screen) reviewButton() *ui.Button {
	return &ui.Button{ID: "review", Label: words.Say("button.review"), Icon: "review", Disabled: s.Match.Position().Ply() == 0, OnPress: s.Match.Coach.OpenReview}
}

// worthSharing is false for a newcomer's empty board, whose link says no more than the site's address.
func (s *Screen) worthSharing() bool {
	return s.Match.Position().Ply() > 0 || s.Match.Setup() != save.DefaultSetup()
}

func (s *Screen) shareButton() app.UI {
	return &ui.Button{ID: "share", Label: words.Say("button.share"), Icon: "share", OnPress: func() { s.Host.Share("", s.Match.Game().Link()) }}
}

// Notices returns what the page should say about the computer and the coach.
func Notices(m *match.Session) []ui.Notice {
	var notices []ui.Notice
	if err := m.Failure(); err != nil {
		text := words.Say("notice.computerFailed", words.Args{"reason": err})
		notices = append(notices, ui.Notice{Text: text, Action: words.Say("button.tryAgain"), OnAction: m.Resume})
	}
	if err := m.Coach.Failure(); err != nil {
		notices = append(notices, ui.Notice{Text: words.Say("notice.coachFailed", words.Args{"reason": err}), OnDismiss: m.Coach.DismissFailure})
	}
	return notices
}
