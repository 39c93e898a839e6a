package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/names"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

func (s *Screen) inviteButton() app.UI {
	return &ui.Button{ID: "invite", Label: words.Say("button.invite"), Art: "far-friend", OpensDialog: true, OnPress: func() {
		s.Host.FindRelay()
		s.dialog = s.invitation
	}}
}

func (s *Screen) invitation() app.UI {
	title := words.Say("button.invite")
	return s.newDialog(title, func() app.UI {
		side := s.Match.Game().Side(save.First)
		return app.Div().Class("dialog-body invitation").Body(
			app.P().Text(words.Say("invite.about", words.Args{"variant": names.Variant(s.Match.Position().Variant())})),
			app.Elem("label").Class("field").Body(
				app.Span().Text(words.Say("invite.name")),
				&ui.TextField{
					ID: "own-name", Label: words.Say("invite.name"), Value: s.Match.Player(side).Person.Name,
					OnInput: func(name string) { s.Match.SetName(side, name) },
				},
			),
			app.P().Class("small-print").Text(words.Say("invite.carriesName")),
			way("by-message", "button.byMessage", "invite.byMessage", "message", s.Match.InviteByMessage),
			s.liveWay(),
		)
	})
}

// liveWay takes the same room before the site has answered as after, so that no button moves under a finger.
func (s *Screen) liveWay() app.UI {
	if s.Host.Relay.URL != "" {
		return way("live", "button.live", "invite.live", "live", s.Match.InviteLive)
	}
	return app.Div().Class("way").Body(
		app.P().ID("no-live").Class("small-print").Text(ui.When(s.Host.Relay.Known, words.Say("invite.noLive"))),
		app.P().Class("small-print").Text(words.Say("invite.live")),
	)
}

func way(id string, label, about words.Key, icon string, invite func()) app.UI {
	return app.Div().Class("way").Body(
		&ui.Button{ID: id, Label: words.Say(label), Icon: icon, Style: ui.Prominent, OnPress: func() {
			invite()
			browser.CloseDialog()
		}},
		app.P().Class("small-print").Text(words.Say(about)),
	)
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

// code is the invitation for a phone's camera. A press enlarges it.
func (s *Screen) code() app.UI {
	enlarge := func(app.Context, app.Event) {
		s.dialogFits = s.showsCode
		s.dialog = func() app.UI {
			return s.newDialog(words.Say("live.scan"), func() app.UI { return app.Div().Class("dialog-body").Body(s.qrCode()) })
		}
	}
	return app.Button().Type("button").ID("qr-code").Aria("label", words.Say("live.enlargeCode")).Aria("haspopup", "dialog").OnClick(enlarge).Body(s.qrCode())
}

func (s *Screen) qrCode() app.UI { return s.Host.QRCode(s.Match.Invitation()) }
