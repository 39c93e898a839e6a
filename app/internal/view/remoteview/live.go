package remoteview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/remote"
	"github.com/ninesquares/ninesquares/app/internal/play/remote/live"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// Call returns why the game wants the player's attention, for the page's title, or "".
func Call(r *remote.Session) string {
	switch g := r.Game(); {
	case r.SeatTaken():
	case r.Asked().Rematch != "":
		return words.Say("button.rematch")
	case r.Asked().Moves > 0, r.Knocking(), r.Comparison().CanCatchUp(), !g.Over() && !r.Waiting() && !r.Inviting():
		return words.Say("match.yourTurn")
	case r.Together() && !g.PeerIsSettled():
		return words.Say("live.joined", words.Args{"name": friendOf(r)})
	}
	return ""
}

// LiveHook returns the value of html[data-live].
func LiveHook(r *remote.Session) string {
	switch state, connecting := r.Connection(); {
	case !connecting || r.SeatTaken():
		return ""
	case state == live.Together:
		return "connected"
	case state == live.Joining, state == live.Alone && r.Inviting():
		return "waiting"
	}
	return "away"
}

// showsCode reports whether a seat is free, and a phone could reach it.
func (s *Screen) showsCode() bool {
	state, _ := s.Remote.Connection()
	return state == live.Alone && s.Remote.Inviting() && !s.Remote.Game().Over() && !s.Frame.Host.Relay.Loopback
}

// qrButton is the invitation for a phone's camera. A press enlarges it.
func (s *Screen) qrButton() app.UI {
	enlarge := func(app.Context, app.Event) { s.Frame.Dialogs().OpenWhile(s.showsCode, s.largeCode) }
	return app.Button().Type("button").ID("qr-code").Aria("label", words.Say("live.enlargeCode")).Aria("haspopup", "dialog").OnClick(enlarge).Body(s.qrCode())
}

func (s *Screen) largeCode() *ui.Dialog {
	return &ui.Dialog{Title: words.Say("live.scan"), Content: func() app.UI { return app.Div().Class("dialog-body").Body(s.qrCode()) }}
}

func (s *Screen) qrCode() app.UI { return s.Frame.Host.QRCode(s.Remote.Invitation()) }
