package shell

import (
	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
)

func (s *shell) host() ui.Host {
	return ui.Host{
		Dispatch: s.dispatch, AfterRedraw: s.afterRedraw, Share: s.share, Send: s.sender(browser.Send), Copy: s.sender(browser.Copy), CopyText: s.copyText,
		Remark: s.showRemark, Messages: s.messages, Speak: s.speak, Cue: s.cue,
		Relay: s.relay, FindRelay: func() { s.findRelay(func(browser.Relay) {}) }, QRCode: s.qrCode,
		Letters: !s.store.Settings.Get().NoLetters.On,
	}
}

func (s *shell) speak(text string) { s.spoken = ui.Afresh(text, s.spoken) }

func (s *shell) cue(cue ui.Cue) {
	settings := s.store.Settings.Get()
	if settings.Sound.On && len(cue.Pitches) > 0 {
		s.speaker.Play(cue.Pitches...)
	}
	if settings.Vibration.On && cue.Buzz > 0 {
		browser.Vibrate(cue.Buzz)
	}
}
