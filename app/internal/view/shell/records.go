package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/view/huntview"
	"github.com/ninesquares/ninesquares/app/internal/view/position"
	"github.com/ninesquares/ninesquares/app/internal/view/recordsview"
)

func (s *shell) records() app.UI {
	shown := s.modes.Table.Game()
	if s.lastGame == huntPage {
		shown = s.hunt().Game()
	}
	return &recordsview.Page{Host: s.host(), Store: s.store, Today: s.agenda.Date(), LastShown: s.store.Category(shown), Picture: picture, OnOpen: s.openGame}
}

func picture(g game.Game) (app.UI, error) {
	if g.Kind() == game.TreasureHunt {
		return huntview.Picture(g)
	}
	return position.Picture(g)
}

// openGame goes to a saved game: to play on, or to review it.
func (s *shell) openGame(g game.Game) {
	page := matchPage
	if g.Kind() == game.TreasureHunt {
		page = huntPage
		s.hunt().Open(g)
	} else {
		s.modes.OpenSaved(g)
	}
	s.goToBoard(page)
}
