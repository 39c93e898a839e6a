package backup

import (
	"maps"

	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/migrate"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// Preview returns what Restore would add to s.
func (b Backup) Preview(s *store.Store, sameHistory bool) store.News {
	return migrate.OpenCopy(s.Snapshot()).Merge(b.content, sameHistory)
}

// Restore merges the backup into s. sameHistory answers News.Ambiguous. After an error, nothing has changed.
func (b Backup) Restore(s *store.Store, sameHistory bool) error {
	if !s.Save() {
		return words.Error{Key: "error.restore.noRoom"}
	}
	before := s.Snapshot()
	after := maps.Clone(before)
	trial := migrate.OpenCopy(after)
	trial.Merge(b.content, sameHistory)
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
