package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

// A Notice is a message above the game that blocks nothing.
type Notice struct {
	Text string
	// Action, if set, labels a button that calls OnAction.
	Action    string
	OnAction  func()
	OnDismiss func()
	// OnDiscard is in place of OnDismiss, where putting the notice away gives something up.
	OnDiscard func()
}

// Notices draws a list of notices, in a region that screen readers watch.
func Notices(notices []Notice) app.UI {
	items := make([]app.UI, len(notices))
	for i, n := range notices {
		items[i] = app.Div().Class("notice").Body(
			app.P().Text(n.Text),
			app.If(n.Action != "", func() app.UI { return &Button{Label: n.Action, Style: Prominent, OnPress: n.OnAction} }),
			app.If(n.OnDismiss != nil, func() app.UI {
				return &Button{Label: words.Say("button.dismiss"), Icon: "close", Style: IconOnly, OnPress: n.OnDismiss}
			}).ElseIf(n.OnDiscard != nil, func() app.UI {
				return &Button{Label: "Discard it", Icon: "discard", Style: IconOnly, OnPress: n.OnDiscard}
			}),
		)
	}
	return app.Div().ID("notices").Aria("live", "polite").Body(items...)
}

// An Offer is a game that has been set aside.
type Offer interface {
	BringBack()
	Discard()
}

// OfferNotice offers to bring back the game with this name.
func OfferNotice(name string, offer Offer) Notice {
	return Notice{Text: "Still unfinished: " + name + ".", Action: "Bring it back", OnAction: offer.BringBack, OnDiscard: offer.Discard}
}
