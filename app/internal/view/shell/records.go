package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/huntview"
	"github.com/ninesquares/ninesquares/app/internal/view/position"
	"github.com/ninesquares/ninesquares/app/internal/view/recordsview"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

func (s *shell) records() app.UI {
	return ui.Page("records", words.Say("records.name"),
		&recordsview.GameList{Host: s.host(), Store: s.store, Picture: picture, OnOpen: s.openGame},
		recordsview.Records(s.host(), s.store, s.today()),
		recordsview.Clearing(s.store, score.CategoryOf(s.modes.Table.Game())),
	)
}

func picture(g game.Game) (app.UI, error) {
	if g.Kind() == game.TreasureHunt {
		return huntview.Picture(g)
	}
	return position.Picture(g)
}

// openGame goes to a saved game: to play on, or to review it.
func (s *shell) openGame(g game.Game) {
	s.afterRedraw(func() { browser.Focus(board.TabStop) })
	page := matchPage
	if g.Kind() == game.TreasureHunt {
		page = huntPage
		s.hunt().Open(g)
	} else {
		s.modes.OpenSaved(g)
	}
	if page != s.Page {
		s.navigate(s.base + page.Path)
	}
}
