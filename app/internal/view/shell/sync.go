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
}

// refreshHunts brings the map on show and the streak up to date.
func (s *shell) refreshHunts() {
	if s.midnight != nil {
		s.midnight.Stop()
	}
	if s.Page == huntPage {
		s.hunt().Refresh()
		s.midnight = time.AfterFunc(s.hunt().UntilMidnight(), func() { s.dispatch(s.refresh) })
	}
	// On the hunt's page this also spares a winning dig the listing of every stored map.
	s.streak = s.store.DailyLog().Streak(s.today()).Days
}

// restored follows the merge of a backup.
func (s *shell) restored() {
	s.modes.Table.Restored()
	s.hunt().Restored()
	s.settingsChanged()
	s.refreshHunts()
}
