package matchview

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// noticeTime is long enough for a finger that was on its way to something else to land.
const noticeTime = 600 * time.Millisecond

// answers are the buttons for a friend's request. They arrive unbidden, so at first they take no press.
type answers struct {
	app.Compo

	OnAgree, OnDecline func()

	noticed bool
}

func (a *answers) OnMount(ctx app.Context) {
	ctx.After(noticeTime, func(app.Context) { a.noticed = true })
}

func (a *answers) Render() app.UI {
	return app.Div().Class("buttons").Body(
		&ui.Button{ID: "decline", Label: words.Say("button.decline"), Disabled: !a.noticed, OnPress: a.OnDecline},
		&ui.Button{ID: "agree", Label: words.Say("button.agree"), Style: ui.Prominent, Disabled: !a.noticed, OnPress: a.OnAgree},
	)
}
