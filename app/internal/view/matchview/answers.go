package matchview

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// armAfter is long enough for a finger that was on its way to something else to land.
const armAfter = 600 * time.Millisecond

// answers are the buttons for a friend's request. They arrive unbidden, so at first they take no press.
type answers struct {
	app.Compo

	OnAgree, OnDecline func()

	armed bool
}

func (a *answers) OnMount(ctx app.Context) {
	ctx.After(armAfter, func(app.Context) { a.armed = true })
}

func (a *answers) Render() app.UI {
	return app.Div().Class("buttons").Body(
		&ui.Button{ID: "decline", Label: words.Say("button.decline"), Disabled: !a.armed, OnPress: a.OnDecline},
		&ui.Button{ID: "agree", Label: words.Say("button.agree"), Style: ui.Prominent, Disabled: !a.armed, OnPress: a.OnAgree},
	)
}
