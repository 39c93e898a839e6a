package shell

import "time"

func (s *shell) refresh() { s.sync("") }

// sync takes in a key that another tab has changed, or with "" every key, and the date.
func (s *shell) sync(key string) {
	s.store.Sync(key)
	s.modes.Sync()
	s.settingsChanged()
	if s.store.AffectsHunts(key) {
		s.refreshHunts()
	}
	if _, ours := s.store.NameOf(key); ours || key == "" {
		s.refreshNews()
	}
}

// refreshHunts brings the map on show up to date, and waits for midnight.
func (s *shell) refreshHunts() {
	if s.midnight != nil {
		s.midnight.Stop()
	}
	if s.Page == huntPage {
		s.hunt().Refresh()
	}
	s.midnight = time.AfterFunc(s.agenda.UntilMidnight(), func() { s.dispatch(s.refresh) })
}

// restored follows the merge of a backup.
func (s *shell) restored() {
	s.modes.Table.Restored()
	s.hunt().Restored()
	s.settingsChanged()
	s.refreshHunts()
	s.refreshNews()
}
