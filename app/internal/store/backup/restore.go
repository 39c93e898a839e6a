package backup

import (
	"maps"

	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/migrate"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

func open(texts kv.Memory) *store.Store { return migrate.OpenDB(kv.Open(texts, "")) }

// Preview returns what Restore would add to s.
func (b Backup) Preview(s *store.Store) store.News { return open(s.Snapshot()).Merge(b.content) }

// Restore merges the backup into s. After an error, nothing has changed.
func (b Backup) Restore(s *store.Store) error {
	if !s.Save() {
		return words.Error{Key: "error.restore.noRoom"}
	}
	before := s.Snapshot()
	after := maps.Clone(before)
	trial := open(after)
	trial.Merge(b.content)
	if trial.Blocked() {
		return words.Error{Key: "error.restore.newer"}
	}
	trial.Save()
	if !s.Save() || !s.Replace(before, after) { // The snapshot may have found damage to copy first.
		return words.Error{Key: "error.restore.noRoom"}
	}
	s.Sync("")
	return nil
}
