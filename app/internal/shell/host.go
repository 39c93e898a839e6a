package shell

import (
	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

func (s *shell) host() ui.Host {
	return ui.Host{
		Dispatch: s.dispatch, AfterRedraw: s.afterRedraw, Share: s.share, Remark: s.say, Speak: s.speak, Cue: s.cue,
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

func (s *shell) share(text, fragment string) {
	link := browser.Origin() + s.base + s.Page.Path + "#" + fragment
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
