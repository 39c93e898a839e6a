package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/view/frame"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// actions is the row of buttons below the board.
type actions struct {
	canUndo, canRedo, canHint bool
	over, hasMoves            bool
}

type actionHandlers struct {
	undo, redo, hint, review, share, reset func()
	previewUndo, previewReset              func() bool
}

func (s *Screen) actions() app.UI {
	m := s.Match
	return ui.Memo(actions{
		canUndo: m.CanUndo(), canRedo: m.CanRedo(), canHint: m.Hints.Available(), over: m.Position().Over(), hasMoves: m.Position().Ply() > 0,
	}, actionHandlers{
		undo: m.Undo, redo: m.Redo, hint: s.toggleHint, review: s.OnReview, share: s.Frame.ShareGame, reset: m.Reset,
		previewUndo: s.previewUndo, previewReset: s.previewReset,
	})
}

func (a actions) Draw(on actionHandlers) app.UI {
	help := &ui.Button{ID: "hint", Label: words.Say("button.hint"), Icon: "hint", Style: ui.Quiet, Single: true, Disabled: !a.canHint, OnPress: on.hint}
	var share app.UI = app.Span().Class("spacer") // It balances Redo.
	if a.over {
		help, share = frame.ReviewButton(a.hasMoves, on.review), ui.ShareButton(on.share)
	}
	return app.Div().Class("actions", ui.When(a.over, "over")).Body(
		&ui.Button{ID: "undo", Label: words.Say("button.undo"), Icon: "undo", Style: ui.Quiet, Disabled: !a.canUndo, Preview: on.previewUndo, OnPress: on.undo},
		&ui.Button{ID: "redo", Label: words.Say("button.redo"), Icon: "redo", Style: ui.IconOnly, Disabled: !a.canRedo, OnPress: on.redo},
		help,
		share,
		&ui.Button{ID: "reset", Label: words.Say("button.reset"), Icon: "reset", Style: ui.Quiet, Preview: on.previewReset, OnPress: on.reset},
	)
}
