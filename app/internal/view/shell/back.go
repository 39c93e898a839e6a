package shell

import (
	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
)

// layers returns a way to close each thing that lies over the page, the top one last.
func (s *shell) layers() (closers []func()) {
	if s.Page == huntPage && s.hunt().Visiting() {
		closers = append(closers, s.hunt().EndVisit)
	}
	if s.Page == matchPage && (s.modes.Review.Shown != nil || s.modes.Table.Visiting()) {
		closers = append(closers, s.modes.Review.Close)
	}
	if s.Page == matchPage && s.modes.Puzzles.Shown != nil && !s.puzzleFromToday {
		closers = append(closers, s.modes.Puzzles.Leave)
	}
	return append(closers, ui.OpenDialogs()...)
}

// keepHistory gives Back something to close for each layer, and a chat app's "Open in browser" the friend's link to open.
func (s *shell) keepHistory() {
	s.history.Keep(s.base+s.Page.Path, len(s.layers()))
	if address := ui.When(s.showsTable(), s.modes.Remote.Address()); address != "" || s.address != "" {
		s.address = address
		browser.KeepLink(address)
	}
}
