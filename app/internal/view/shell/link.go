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
	var err error
	switch s.Page {
	case matchPage:
		err = s.modes.OpenLink(fragment)
	case huntPage:
		err = s.hunt().OpenLink(fragment)
	}
	if errors.Is(err, link.ErrNoGame) {
		err = nil
	}
	s.linkError = cmp.Or(err, s.takeLanguage(fragment))
}
