package remoteview

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/view/frame"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// actions is the row of buttons below the board. The friend can end the game at any moment, so Leave keeps its place.
func (s *Screen) actions() app.UI {
	r := s.Remote
	leave := &ui.Button{ID: "leave", Label: words.Say("button.leave"), Icon: "leave", Style: ui.Quiet, OnPress: r.Leave}
	row := app.Div().Class("actions", ui.When(r.Live(), "crowded"))
	if r.Game().Over() {
		return row.Body(frame.ReviewButton(r.Position().Ply() > 0, s.OnReview), ui.Placeholder(), frame.ShareButton(s.Frame.ShareGame), leave)
	}
	return row.Body(
		&ui.Button{ID: "undo", Label: words.Say("button.undo"), Icon: "undo", Style: ui.Quiet, Disabled: !r.CanUndo(), OnPress: r.Undo},
		app.If(r.Live(), func() app.UI {
			return &ui.Button{ID: "reset", Label: words.Say("button.reset"), Icon: "reset", Style: ui.Quiet, Disabled: !r.CanReset(), OnPress: r.Reset}
		}).Else(ui.Placeholder),
		s.resignButton(),
		leave,
	)
}

func (s *Screen) rematchButton() app.UI {
	r := s.Remote
	rematch := &ui.Button{ID: "rematch", Label: words.Say("button.rematch"), Style: ui.Filled, OnPress: r.Rematch}
	if s.sendIsDue() {
		// Going on with the last move unsent would leave the friend an unfinished game.
		rematch.Style, rematch.Disabled = ui.Tonal, r.Unsent() && !r.EndedEarly()
	}
	return rematch
}

// armAfter is long enough for a finger that was on its way to something else to land.
const armAfter = 600 * time.Millisecond

// answers are the buttons for a friend's request. They appear without warning, so at first they take no press.
type answers struct {
	app.Compo

	OnAgree, OnDecline func()

	armed bool
}

func (a *answers) OnMount(ctx app.Context) {
	ctx.After(armAfter, func(app.Context) { a.armed = true })
}

func (a *answers) Render() app.UI {
	return app.Div().Class("offers").Body(
		&ui.Button{ID: "decline", Label: words.Say("button.decline"), Disabled: !a.armed, OnPress: a.OnDecline},
		&ui.Button{ID: "agree", Label: words.Say("button.agree"), Style: ui.Filled, Disabled: !a.armed, OnPress: a.OnAgree},
	)
}
