package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

// A Notice is a message from the page that blocks nothing.
type Notice struct {
	Text string
	// Action, if set, labels a button that calls OnAction.
	Action    string
	OnAction  func()
	OnDismiss func()
}

// Notices draws a list of notices, in a region that screen readers watch.
func Notices(notices []Notice) app.UI {
	items := make([]app.UI, len(notices))
	for i, n := range notices {
		items[i] = app.Div().Class("notice").Body(
			app.P().Text(n.Text),
			app.If(n.Action != "", func() app.UI { return &Button{Label: n.Action, OnPress: n.OnAction} }),
			app.If(n.OnDismiss != nil, func() app.UI {
				return &Button{Label: words.Say("button.dismiss"), Icon: "close", Style: IconOnly, OnPress: n.OnDismiss}
			}),
		)
	}
	return app.Div().ID("notices").Aria("live", "polite").Body(items...)
}
