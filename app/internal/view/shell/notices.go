package shell

import (
	"cmp"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/view/advice"
	"github.com/ninesquares/ninesquares/app/internal/view/matchview"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

func (s *shell) notices() []ui.Notice {
	notices := s.rematchNotice()
	if err := cmp.Or(s.linkError, s.modes.Puzzles.LinkError); err != nil {
		notices = append(notices, ui.Notice{
			Text:      words.Say("notice.badLink", words.Args{"reason": err}),
			OnDismiss: func() { s.linkError, s.modes.Puzzles.LinkError = nil, nil },
		})
	}
	if s.languageFailed {
		notices = append(notices, ui.Notice{Text: words.Say("notice.languageFailed"), OnDismiss: func() { s.languageFailed = false }})
	}
	for _, trouble := range s.store.Troubles() {
		notice := ui.Notice{Text: words.Say(trouble), OnDismiss: func() { s.store.Dismiss(trouble) }}
		if s.store.RoomWouldHelp(trouble) {
			notice.Action, notice.OnAction = words.Say("dialog.room"), s.opener(roomDialog)
		}
		notices = append(notices, notice)
	}
	if app.IsClient && browser.UpdateReady() && !s.updateLater {
		notices = append(notices, ui.Notice{
			Text: words.Say("notice.updateReady"), Action: words.Say("button.update"), OnAction: browser.Update,
			OnDismiss: func() { s.updateLater = true },
		})
	}
	if s.Page != matchPage {
		return notices
	}
	if err := s.modes.Puzzles.Failure; err != nil {
		notices = append(notices, ui.Notice{Text: words.Say("notice.puzzleFailed", words.Args{"reason": err})})
	}
	if !s.showsTable() {
		return notices
	}
	return slices.Concat(notices, matchview.Notices(s.modes.Match), advice.Notices(s.modes.Coach))
}
