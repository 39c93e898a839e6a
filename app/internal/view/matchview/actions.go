package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/view/frame"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// actions is the row of buttons below the board.
type actions struct {
	canUndo, canRedo, canHint              bool
	over, hasMoves, practice, worthSharing bool
}

type actionHandlers struct {
	undo, redo, hint, review, share, reset func()
	previewUndo, previewReset              func() bool
}

func (s *Screen) actions() app.UI {
	m := s.Match
	hasMoves := m.Position().Ply() > 0
	return ui.Memo(actions{
		canUndo: m.CanUndo(), canRedo: m.CanRedo(), canHint: m.Hints.Available(),
		over: m.Position().Over(), hasMoves: hasMoves, practice: m.Game().Practice,
		// A link to a newcomer's empty board says no more than the site's address.
		worthSharing: hasMoves || m.LocalSetup() != game.DefaultSetup(),
	}, actionHandlers{
		undo: m.Undo, redo: m.Redo, hint: m.Hints.Toggle, review: s.OnReview, share: s.Frame.ShareGame, reset: m.Reset,
		previewUndo: s.previewUndo, previewReset: s.previewReset,
	})
}

func (a actions) Draw(on actionHandlers) app.UI {
	help := &ui.Button{ID: "hint", Label: words.Say("button.hint"), Icon: "hint", Disabled: !a.canHint, OnPress: on.hint}
	if a.over {
		help = frame.ReviewButton(a.hasMoves, on.review)
	}
	reset := ui.Tonal
	if a.over && a.practice { // After any other game, the suggested next one stands out.
		reset = ui.Filled
	}
	return app.Div().Class("actions").Body(
		&ui.Button{ID: "undo", Label: words.Say("button.undo"), Icon: "undo", Disabled: !a.canUndo, Preview: on.previewUndo, OnPress: on.undo},
		&ui.Button{ID: "redo", Label: words.Say("button.redo"), Icon: "redo", Disabled: !a.canRedo, OnPress: on.redo},
		help,
		app.If(a.worthSharing, func() app.UI { return frame.ShareButton(on.share) }).Else(ui.Placeholder),
		&ui.Button{ID: "reset", Label: words.Say("button.reset"), Icon: "reset", Style: reset, Preview: on.previewReset, OnPress: on.reset},
	)
}
