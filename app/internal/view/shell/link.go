package shell

import (
	"cmp"
	"errors"

	"github.com/ninesquares/ninesquares/app/internal/link"
)

func (s *shell) openLink(fragment string) {
	if fragment == "" {
		return
	}
	open := s.modes.OpenLink
	if s.Page == huntPage {
		open = s.hunt().OpenLink
	}
	err := open(fragment)
	if errors.Is(err, link.ErrNoGame) {
		err = nil
	}
	s.linkError = cmp.Or(err, s.takeLanguage(fragment))
}
