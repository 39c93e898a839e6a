package save

import (
	"slices"
	"strconv"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

// A damagedText waits for the next save to copy it to a key of its own, from which someone may yet rescue it.
type damagedText struct {
	name, text string
	cause      error
}

// markDamaged tells the player, unless the text has been quarantined before.
func (k *key) markDamaged(trouble words.Key, cause error) {
	if k.store.firstDamage == nil {
		k.store.firstDamage = &damagedText{k.name, k.text, cause}
	}
	waiting := func(d damagedText) bool { return d.name == k.name && d.text == k.text }
	if _, done := k.store.quarantineKey(k.name, k.text); !done && !slices.ContainsFunc(k.store.damaged, waiting) {
		k.store.damaged = append(k.store.damaged, damagedText{k.name, k.text, cause})
		k.store.report(trouble)
	}
}

const quarantineInfix = ":damaged:"

// quarantineKey returns the key that holds a damaged text, or else the first free one.
func (s *Store) quarantineKey(name, text string) (key string, holdsIt bool) {
	for n := 1; ; n++ {
		key := s.prefix + name + quarantineInfix + strconv.Itoa(n)
		if held, taken, _ := s.storage.Get(key); !taken || held == text {
			return key, taken
		}
	}
}
