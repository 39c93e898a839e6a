package advice

import (
	"github.com/ninesquares/ninesquares/app/internal/play/coach"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// Notices returns what the page should say if the coach has failed.
func Notices(c *coach.Coach) []ui.Notice {
	if c.Failure() == nil {
		return nil
	}
	return []ui.Notice{{Text: words.Say("notice.coachFailed", words.Args{"reason": c.Failure()}), OnDismiss: c.DismissFailure}}
}
