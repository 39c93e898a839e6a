package remoteview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// OpenInvitation asks how to invite a friend. It opens over whichever screen is on show.
func (s *Screen) OpenInvitation() {
	s.Frame.Host.FindRelay()
	s.Frame.Dialogs().Open(s.invitation)
}

func (s *Screen) invitation() *ui.Dialog {
	return &ui.Dialog{Title: words.Say("button.invite"), Content: func() app.UI {
		side := s.Remote.Game().Side(game.First)
		return app.Div().Class("dialog-body invitation").Body(
			app.P().Text(words.Say("invite.about", words.Args{"variant": names.Variant(s.Remote.Position().Variant())})),
			app.Elem("label").Class("field").Body(
				app.Span().Text(words.Say("invite.name")),
				&ui.TextField{
					ID: "own-name", Label: words.Say("invite.name"), Value: s.Remote.Player(side).Person.Name,
					OnInput: func(name string) { s.Remote.SetName(side, name) },
				},
			),
			app.P().Class("small-print").Text(words.Say("invite.carriesName")),
			inviteOption("by-message", "button.byMessage", "invite.byMessage", "message", s.Remote.InviteByMessage),
			s.liveOption(),
		)
	}}
}

// liveOption takes the same room before the site has answered as after, so that no button moves under a finger.
func (s *Screen) liveOption() app.UI {
	if s.Frame.Host.Relay.URL != "" {
		return inviteOption("live", "button.live", "invite.live", "live", s.Remote.InviteLive)
	}
	return app.Div().Class("way").Body(
		app.P().ID("no-live").Class("small-print").Text(ui.When(s.Frame.Host.Relay.Known, words.Say("invite.noLive"))),
		app.P().Class("small-print").Text(words.Say("invite.live")),
	)
}

func inviteOption(id string, label, about words.Key, icon string, invite func()) app.UI {
	return app.Div().Class("way").Body(
		&ui.Button{ID: id, Label: words.Say(label), Icon: icon, OnPress: func() {
			invite()
			browser.CloseDialog()
		}},
		app.P().Class("small-print").Text(words.Say(about)),
	)
}
