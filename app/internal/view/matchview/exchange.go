package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/remote/live"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// exchange is below the board: how things stand with the friend, and what to do next.
func (s *Screen) exchange() app.UI {
	return app.Elem("section").Class("setup exchange").Body(app.Div().Class("panel").Body(
		app.If(s.showsCode(), s.qrButton).Else(ui.Placeholder),
		app.P().ID("exchange").Aria("live", "polite").Text(s.exchangeWords()),
		s.exchangeButtons(),
	))
}

// showsCode reports whether a seat is free, and a phone could reach it.
func (s *Screen) showsCode() bool {
	state, _ := s.Match.Connection()
	return state == live.Alone && s.Match.Game().With == "" && !s.Match.Game().Over() && !s.Host.Relay.Loopback
}

func (s *Screen) exchangeButtons() app.UI {
	if s.Match.Asked() > 0 {
		return &answers{OnAgree: s.Match.Agree, OnDecline: s.Match.Decline}
	}
	label, offered := s.sendLabel()
	if !offered {
		return nil
	}
	send := &ui.Button{ID: "send", Label: words.Say(label), Icon: "message", OnPress: s.send}
	if s.sendIsDue() {
		send.Style = ui.Prominent
	}
	return app.Div().Class("buttons").Body(send)
}

// sendLabel names the button that hands over a link, if there is anything to tell the friend that way.
func (s *Screen) sendLabel() (_ words.Key, offered bool) {
	m, game := s.Match, s.Match.Game()
	movedLast := m.Position().Turn() != game.Side(save.First)
	switch state, _ := m.Connection(); {
	case m.SeatTaken():
		return "", false
	case m.Live() && game.With == "":
		return "button.sendInvitation", true
	case s.together() || state == live.Joining:
		return "", false
	case game.Resigned:
		return "button.sendResult", game.Result != save.FirstWon
	case m.Asking():
		return "button.sendRequest", true
	case m.Position().Ply() == 0:
		_, round := game.ID.Round()
		return "button.sendInvitation", movedLast && round > 0 || game.TakeBacks > 0 && m.Live()
	}
	return "button.sendMove", movedLast
}

// sendIsDue reports whether the game can only go on once a link has been sent.
func (s *Screen) sendIsDue() bool {
	_, offered := s.sendLabel()
	m := s.Match
	return offered && (m.Unsent() || s.inviting() && m.Position().Ply() == 0 || m.Game().Resigned) && (!m.Live() || m.Game().With == "")
}

func (s *Screen) send() {
	variant := names.Variant(s.Match.Position().Variant())
	text := words.Say("send.move", words.Args{"variant": variant})
	switch {
	case s.Match.Game().Over():
		text = words.Say("send.over", words.Args{"variant": variant})
	case s.Match.Asking():
		text = words.Say("send.request", words.Args{"variant": variant})
	case s.inviting():
		text = words.Say("send.invitation", words.Args{"variant": variant})
	}
	s.Host.Share(text, s.Match.Send())
}

// inviting reports whether a link from here would be the first that the friend sees of the game.
func (s *Screen) inviting() bool {
	return s.Match.Game().With == "" || s.Match.Position().Ply() == 0
}

// qrButton is the invitation for a phone's camera. A press enlarges it.
func (s *Screen) qrButton() app.UI {
	enlarge := func(app.Context, app.Event) {
		s.dialogFits = s.showsCode
		s.dialog = func() app.UI {
			return s.newDialog(words.Say("live.scan"), func() app.UI { return app.Div().Class("dialog-body").Body(s.qrCode()) })
		}
	}
	return app.Button().Type("button").ID("qr-code").Aria("label", words.Say("live.enlargeCode")).Aria("haspopup", "dialog").OnClick(enlarge).Body(s.qrCode())
}

func (s *Screen) qrCode() app.UI { return s.Host.QRCode(s.Match.Invitation()) }
