package remoteview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/remote"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// OpenInvitation asks how to invite a friend, with terms to begin from. It opens over whichever screen is on show.
func (s *Screen) OpenInvitation(terms remote.Terms) {
	s.Frame.Host.FindRelay()
	s.Frame.Dialogs().Open(func() *ui.Dialog {
		return &ui.Dialog{Title: words.Say("button.invite"), Content: func() app.UI { return s.invitation(&terms) }}
	})
}

// invitation has the same height before the site has said whether it has a relay, and the ways to
// play come first from the foot of the screen, so that no button moves under a finger.
func (s *Screen) invitation(terms *remote.Terms) app.UI {
	way := func(id string, label, about words.Key, icon string, live bool) app.UI {
		button := &ui.Button{ID: id, Label: words.Say(label), Icon: icon, OnPress: func() {
			terms.Live = live
			s.Remote.Invite(*terms)
			browser.CloseDialog()
		}}
		if relay := s.Frame.Host.Relay; relay.Known && live == (relay.URL != "") {
			button.Style = ui.Filled
		}
		return app.Div().Class("way").Body(button, app.P().Class("small-print").Text(words.Say(about)))
	}
	return app.Div().Class("dialog-body invitation").Body(
		variantList(terms),
		ui.Starter(words.Say("player.you"), words.Say("opponent.friend"), terms.FriendStarts, func(second bool) { terms.FriendStarts = second }),
		app.Elem("label").Class("field").Body(app.Span().Text(words.Say("invite.name")), s.ownName("")),
		app.P().Class("small-print").Text(words.Say("invite.carriesName")),
		app.If(s.Frame.Host.Relay.URL != "", func() app.UI { return way("live", "button.live", "invite.live", "live", true) }).Else(s.noLive),
		way("by-message", "button.byMessage", "invite.byMessage", "message", false),
	)
}

func variantList(terms *remote.Terms) app.UI {
	list := &ui.Select{ID: "invite-variant", Label: words.Say("setup.variant"), Value: terms.Variant, Art: "tictactoe", OnChange: func(id string) { terms.Variant = id }}
	for _, v := range tictactoe.Variants() {
		if list.Options = append(list.Options, ui.Option{Value: v.ID(), Label: names.Variant(v)}); v.ID() == terms.Variant {
			list.Caption = names.Variant(v)
		}
	}
	return list
}

func (s *Screen) noLive() app.UI {
	return app.Div().Class("way").Body(
		app.P().ID("no-live").Class("small-print").Text(ui.When(s.Frame.Host.Relay.Known, words.Say("invite.noLive"))),
		app.P().Class("small-print").Text(words.Say("invite.live")),
	)
}

func (s *Screen) ownName(placeholder string) app.UI {
	side := s.Remote.Game().Side(game.First)
	return &ui.TextField{
		ID: "own-name", Label: words.Say("invite.name"), Placeholder: placeholder, Value: s.Remote.Player(side).Person.Name,
		OnInput: func(name string) { s.Remote.SetName(side, name) },
	}
}

// nameForm asks someone who has been invited for their name, and keeps nobody from playing.
func (s *Screen) nameForm() app.UI {
	label := words.Say("button.skip")
	if s.Remote.Seated(game.First).Shown() != "" {
		label = words.Say("button.done")
	}
	return app.Div().Class("offers field").Body(s.ownName(words.Say("invite.name")), &ui.Button{ID: "name-given", Label: label, OnPress: s.Remote.NameGiven})
}
