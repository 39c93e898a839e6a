package kv

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

const (
	// NotSaving is the trouble of a storage that is full or blocked.
	NotSaving    words.Key = "trouble.notSaving"
	newerVersion words.Key = "trouble.newerVersion"
)

type troubles struct{ current, dismissed []words.Key }

// Troubles returns what the player should know about their saved data, and has not dismissed.
func (t *troubles) Troubles() []words.Key {
	return slices.DeleteFunc(slices.Clone(t.current), func(k words.Key) bool { return slices.Contains(t.dismissed, k) })
}

// Dismiss takes a trouble off the list, until it ends and comes again.
func (t *troubles) Dismiss(trouble words.Key) { t.dismissed = append(t.dismissed, trouble) }

// Failing reports whether the storage refused the last read or write.
func (t *troubles) Failing() bool { return slices.Contains(t.current, NotSaving) }

// Warn puts a trouble of the caller's own on the list, or takes it off.
func (t *troubles) Warn(trouble words.Key, holds bool) {
	if holds {
		t.report(trouble)
	} else {
		t.withdraw(trouble)
	}
}

func (t *troubles) report(trouble words.Key) {
	if !slices.Contains(t.current, trouble) {
		t.current = append(t.current, trouble)
	}
}

func (t *troubles) withdraw(trouble words.Key) {
	ended := func(k words.Key) bool { return k == trouble }
	t.current, t.dismissed = slices.DeleteFunc(t.current, ended), slices.DeleteFunc(t.dismissed, ended)
}
