package remoteview

import (
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/remote/live"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

func (s *Screen) sendButton(label words.Key) *ui.Button {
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
		return "button.sendMove", false
	case r.Live() && r.Inviting():
		return "button.sendInvitation", true
	case r.Together() || state == live.Joining:
		return "button.sendMove", false
	case r.Asking():
		return "button.sendRequest", true
	case r.EndedEarly():
		return "button.sendResult", r.HasEndingToTell()
	case r.Position().Ply() == 0:
		return "button.sendInvitation", movedLast && !r.Invited() || g.TakeBacks > 0 && r.Live()
	}
	return "button.sendMove", movedLast || r.Live() && g.Declined > 0
}

// sendIsDue reports whether the game can only go on once a link has been sent.
func (s *Screen) sendIsDue() bool {
	_, offered := s.sendLabel()
	r := s.Remote
	return offered && (r.Unsent() || r.Position().Ply() == 0 || r.EndedEarly()) && (!r.Live() || r.Inviting())
}

func (s *Screen) send() { s.handOver(s.Frame.Host.Send) }

func (s *Screen) copyLink() { s.handOver(s.Frame.Host.Copy) }

func (s *Screen) handOver(by ui.Handover) {
	r := s.Remote
	variant := names.Variant(r.Position().Variant())
	text := words.Say("send.move", words.Args{"variant": variant})
	switch {
	case r.Game().Over():
		text = words.Say("send.over", words.Args{"variant": variant})
	case r.Asking():
		text = words.Say("send.request", words.Args{"variant": variant})
	case r.Inviting() || r.Position().Ply() == 0:
		text = words.Say("send.invitation", words.Args{"variant": variant})
	}
	fragment, done := r.Link()
	by(text, fragment, done)
}
