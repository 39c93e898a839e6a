package store

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
)

var seenFormat = kv.Format[game.IDSet]{Version: 1, Damage: "trouble.damaged.settings"}

// Seen returns the news that the player saw on their last visit to Today, in any tab.
func (s *Store) Seen() game.IDSet {
	s.seen.Reload()
	return s.seen.Get()
}

// See stores what Seen returns.
func (s *Store) See(news game.IDSet) {
	if !slices.Equal(s.Seen(), news) {
		s.seen.Set(news)
		s.Save()
	}
}
