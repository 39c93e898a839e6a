package shell

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

func (s *shell) host() ui.Host {
	return ui.Host{
		Dispatch: s.dispatch, AfterRedraw: s.afterRedraw, Share: s.share, Remark: s.say, Messages: s.messages, Speak: s.speak, Cue: s.cue,
		Relay: s.relay, FindRelay: func() { s.findRelay(func(browser.Relay) {}) }, QRCode: s.qrCode,
		Letters: !s.store.Settings.Get().NoLetters,
	}
}

func (s *shell) speak(text string) { s.spoken = ui.Afresh(text, s.spoken) }

func (s *shell) cue(cue ui.Cue) {
	settings := s.store.Settings.Get()
	if settings.Sound && len(cue.Pitches) > 0 {
		s.speaker.Play(cue.Pitches...)
	}
	if settings.Vibration && cue.Buzz > 0 {
		browser.Vibrate(cue.Buzz)
	}
}

// link returns the address of a fragment of this page, for another device.
func (s *shell) link(fragment string) string {
	origin := browser.Origin()
	// Only for a live game: an answer by message has to come back to this origin, where its game is stored.
	if s.Page == matchPage && s.puzzles.Shown == nil && s.match.Live() {
		origin = cmp.Or(s.relay.Origin, origin)
	}
	return origin + s.base + s.Page.Path + "#" + fragment
}

// qrCode is blank until the worker has drawn it. Whatever holds it gives it a name.
func (s *shell) qrCode(fragment string) app.UI {
	if link := s.link(fragment); link != s.qr.link {
		s.qr.link, s.qr.svg = link, ""
		wanted := func() bool { return s.qr.link == link }
		s.worker.DrawQRCode(link, wanted, func(svg string) {
			if wanted() {
				s.qr.svg = svg
			}
		})
	}
	return app.Raw(`<div class="qr-code" aria-hidden="true">` + s.qr.svg + `</div>`)
}

func (s *shell) share(text, fragment string) {
	link := s.link(fragment)
	browser.Share(text, link, func(handover browser.Handover) {
		s.dispatch(func() {
			switch handover {
			case browser.Clipboard:
				s.say(words.Say("share.copied"))
			case browser.ByHand:
				s.dialog, s.toCopy = shareDialog, browser.SharedText(text, link)
			}
		})
	})
}
