package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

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
		app.If(s.worthSharing(), s.shareButton).Else(ui.Placeholder),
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
