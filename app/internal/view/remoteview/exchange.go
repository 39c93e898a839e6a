package remoteview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/remote/live"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// exchange is in the slot: how things stand with the friend, and what to do next.
func (s *Screen) exchange() app.UI {
	return app.Elem("section").Class("exchange").Body(
		app.If(s.showsCode(), s.qrButton).Else(ui.Placeholder),
		app.P().ID("exchange").Aria("live", "polite").Text(s.exchangeWords()),
		s.exchangeButtons(),
	)
}

func (s *Screen) exchangeButtons() app.UI {
	if s.Remote.Asked() > 0 {
		return &answers{OnAgree: s.Remote.Agree, OnDecline: s.Remote.Decline}
	}
	label, offered := s.sendLabel()
	over := s.Remote.Game().Over()
	if !offered && !over {
		return nil
	}
	return app.Div().Class("offers").Body(
		app.If(offered, func() app.UI { return s.sendButton(label) }).Else(ui.Placeholder),
		app.If(over, s.rematchButton),
	)
}

func (s *Screen) sendButton(label words.Key) app.UI {
	send := &ui.Button{ID: "send", Label: words.Say(label), Icon: "message", OnPress: s.send}
	if s.sendIsDue() {
		send.Style = ui.Filled
	}
	return send
}

// sendLabel names the button that hands over a link, if there is anything to tell the friend that way.
func (s *Screen) sendLabel() (_ words.Key, offered bool) {
	r, g := s.Remote, s.Remote.Game()
	movedLast := r.Position().Turn() != g.Side(game.First)
	switch state, _ := r.Connection(); {
	case r.SeatTaken():
		return "", false
	case r.Live() && g.PeerID == "":
		return "button.sendInvitation", true
	case s.together() || state == live.Joining:
		return "", false
	case r.EndedEarly():
		return "button.sendResult", r.HasEndingToTell()
	case r.Asking():
		return "button.sendRequest", true
	case r.Position().Ply() == 0:
		_, round := g.ID.Round()
		return "button.sendInvitation", movedLast && round > 0 || g.TakeBacks > 0 && r.Live()
	}
	return "button.sendMove", movedLast
}

// sendIsDue reports whether the game can only go on once a link has been sent.
func (s *Screen) sendIsDue() bool {
	_, offered := s.sendLabel()
	r := s.Remote
	return offered && (r.Unsent() || s.inviting() && r.Position().Ply() == 0 || r.EndedEarly()) && (!r.Live() || r.Game().PeerID == "")
}

func (s *Screen) send() {
	variant := names.Variant(s.Remote.Position().Variant())
	text := words.Say("send.move", words.Args{"variant": variant})
	switch {
	case s.Remote.Game().Over():
		text = words.Say("send.over", words.Args{"variant": variant})
	case s.Remote.Asking():
		text = words.Say("send.request", words.Args{"variant": variant})
	case s.inviting():
		text = words.Say("send.invitation", words.Args{"variant": variant})
	}
	s.Frame.Host.Send(text, s.Remote.Send())
}

// inviting reports whether a link from here would be the first that the friend sees of the game.
func (s *Screen) inviting() bool {
	return s.Remote.Game().PeerID == "" || s.Remote.Position().Ply() == 0
}
