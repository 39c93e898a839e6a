package shell

import (
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/matchview"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

func (s *shell) notices() []ui.Notice {
	var notices []ui.Notice
	if s.linkError != nil {
		notices = append(notices, ui.Notice{
			Text:      words.Say("notice.badLink", words.Args{"reason": s.linkError}),
			OnDismiss: func() { s.linkError = nil },
		})
	}
	for _, trouble := range s.store.Troubles() {
		notices = append(notices, ui.Notice{Text: words.Say(trouble), OnDismiss: func() { s.store.Dismiss(trouble) }})
	}
	if app.IsClient && browser.UpdateReady() && !s.updateLater {
		notices = append(notices, ui.Notice{
			Text: words.Say("notice.updateReady"), Action: words.Say("button.update"), OnAction: browser.Update,
			OnDismiss: func() { s.updateLater = true },
		})
	}
	if s.Page == huntPage {
		return notices
	}
	return append(notices, matchview.Notices(s.match)...)
}

func (s *shell) openLink(fragment string) {
	open := s.match.OpenLink
	if s.Page == huntPage {
		open = s.hunt().OpenLink
	}
	if err := open(fragment); !errors.Is(err, save.ErrNoGame) {
		s.linkError = err
	}
}
