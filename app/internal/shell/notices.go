package shell

import (
	"cmp"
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
	if err := cmp.Or(s.linkError, s.puzzles.LinkError); err != nil {
		notices = append(notices, ui.Notice{
			Text:      words.Say("notice.badLink", words.Args{"reason": err}),
			OnDismiss: func() { s.linkError, s.puzzles.LinkError = nil, nil },
		})
	}
	if s.languageFailed {
		notices = append(notices, ui.Notice{Text: words.Say("notice.languageFailed"), OnDismiss: func() { s.languageFailed = false }})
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
	if err := s.puzzles.Failure; err != nil {
		notices = append(notices, ui.Notice{Text: words.Say("notice.puzzleFailed", words.Args{"reason": err})})
	}
	if s.puzzles.Shown != nil {
		return notices
	}
	return append(notices, matchview.Notices(s.match)...)
}

func (s *shell) openLink(fragment string) {
	open := s.openPuzzleOrMatch
	if s.Page == huntPage {
		open = s.hunt().OpenLink
	}
	err := open(fragment)
	if fragment == "" {
		return
	}
	if errors.Is(err, save.ErrNoGame) {
		err = nil
	}
	s.linkError = cmp.Or(err, s.takeLanguage(fragment))
}

func (s *shell) openPuzzleOrMatch(fragment string) error {
	err := s.puzzles.OpenLink(fragment)
	if errors.Is(err, save.ErrNoPuzzle) {
		if err = s.match.OpenLink(fragment); err == nil {
			s.puzzles.Leave()
		}
	}
	return err
}
