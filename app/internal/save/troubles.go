package save

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

const (
	notSaving    words.Key = "trouble.notSaving"
	newerVersion words.Key = "trouble.newerVersion"
)

// Troubles returns what the player should know about their saved data, and has not dismissed.
func (s *Store) Troubles() []words.Key {
	return slices.DeleteFunc(slices.Clone(s.troubles), func(t words.Key) bool { return slices.Contains(s.dismissed, t) })
}

// Dismiss takes a trouble off the list, until it ends and comes again.
func (s *Store) Dismiss(trouble words.Key) { s.dismissed = append(s.dismissed, trouble) }

func (s *Store) report(trouble words.Key) {
	if !slices.Contains(s.troubles, trouble) {
		s.troubles = append(s.troubles, trouble)
	}
}

func (s *Store) withdraw(trouble words.Key) {
	ended := func(t words.Key) bool { return t == trouble }
	s.troubles, s.dismissed = slices.DeleteFunc(s.troubles, ended), slices.DeleteFunc(s.dismissed, ended)
}

func (s *Store) failing() bool { return slices.Contains(s.troubles, notSaving) }
