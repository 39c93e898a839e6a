package matchview

import (
	"github.com/ninesquares/ninesquares/app/internal/play/match"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// Notices returns what the page should say about the computer and the coach.
func Notices(m *match.Session) []ui.Notice {
	var notices []ui.Notice
	if err := m.Failure(); err != nil {
		text := words.Say("notice.computerFailed", words.Args{"reason": err})
		notices = append(notices, ui.Notice{Text: text, Action: words.Say("button.tryAgain"), OnAction: m.Resume})
	}
	if err := m.Coach.Failure(); err != nil {
		notices = append(notices, ui.Notice{Text: words.Say("notice.coachFailed", words.Args{"reason": err}), OnDismiss: m.Coach.DismissFailure})
	}
	return notices
}
