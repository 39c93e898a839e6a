package remoteview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/view/frame"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// actions is the row of buttons below the board. The friend can end the game at any moment, so Leave keeps its place.
func (s *Screen) actions() app.UI {
	r := s.Remote
	leave := &ui.Button{ID: "leave", Label: words.Say("button.leave"), Icon: "leave", Style: ui.Quiet, OnPress: r.Leave}
	react := app.If(r.Live(), s.reactButton).Else(ui.Placeholder)
	row := app.Div().Class("actions", ui.When(r.Live(), "crowded"))
	if r.Game().Over() {
		return row.Body(frame.ReviewButton(r.Position().Ply() > 0, s.OnReview), ui.Placeholder(), ui.Placeholder(), react, leave)
	}
	return row.Body(
		&ui.Button{ID: "undo", Label: words.Say("button.undo"), Icon: "undo", Style: ui.Quiet, Disabled: !r.CanUndo(), OnPress: r.Undo},
		app.If(r.Live(), func() app.UI {
			return &ui.Button{ID: "reset", Label: words.Say("button.reset"), Icon: "reset", Style: ui.Quiet, Disabled: !r.CanReset(), OnPress: r.Reset}
		}).Else(ui.Placeholder),
		s.resignButton(),
		react,
		leave,
	)
}
