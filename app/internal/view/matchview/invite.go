package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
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
			inviteOption("by-message", "button.byMessage", "invite.byMessage", "message", s.Match.InviteByMessage),
			s.liveOption(),
		)
	})
}

// liveOption takes the same room before the site has answered as after, so that no button moves under a finger.
func (s *Screen) liveOption() app.UI {
	if s.Host.Relay.URL != "" {
		return inviteOption("live", "button.live", "invite.live", "live", s.Match.InviteLive)
	}
	return app.Div().Class("way").Body(
		app.P().ID("no-live").Class("small-print").Text(ui.When(s.Host.Relay.Known, words.Say("invite.noLive"))),
		app.P().Class("small-print").Text(words.Say("invite.live")),
	)
}

func inviteOption(id string, label, about words.Key, icon string, invite func()) app.UI {
	return app.Div().Class("way").Body(
		&ui.Button{ID: id, Label: words.Say(label), Icon: icon, Style: ui.Prominent, OnPress: func() {
			invite()
			browser.CloseDialog()
		}},
		app.P().Class("small-print").Text(words.Say(about)),
	)
}
