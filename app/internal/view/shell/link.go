package shell

import (
	"cmp"
	"errors"

	"github.com/ninesquares/ninesquares/app/internal/save"
)

func (s *shell) openLink(fragment string) {
	if fragment == "" {
		return
	}
	open := s.openPuzzleOrMatch
	if s.Page == huntPage {
		open = s.hunt().OpenLink
	}
	err := open(fragment)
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
