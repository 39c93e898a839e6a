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
	"github.com/ninesquares/ninesquares/app/internal/view/settingsview"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// A dialog is known by the key of its title.
type dialog words.Key

const (
	noDialog       dialog = ""
	helpDialog     dialog = "dialog.help"
	settingsDialog dialog = "dialog.settings"
	recordsDialog  dialog = "dialog.records"
	gamesDialog    dialog = "dialog.games"
	shareDialog    dialog = "dialog.share"
	keepDialog     dialog = "dialog.keep"
	roomDialog     dialog = "dialog.room"
)

func (s *shell) opener(d dialog) func() { return func() { s.dialog = d } }

func (s *shell) openDialog() app.UI {
	open := s.dialog
	return &ui.Dialog{Name: string(open), Title: words.Say(words.Key(open)), Content: func() app.UI { return s.dialogContent(open) }, OnClose: func() {
		if s.dialog != open {
			return
		}
		s.dialog = noDialog
		if open == gamesDialog {
			browser.Focus("#records") // The button that opened it went with the Records dialog.
		}
	}}
}

func (s *shell) dialogContent(d dialog) app.UI {
	switch d {
	case helpDialog:
		return s.help()
	case recordsDialog:
		return s.records()
	case gamesDialog:
		return s.games()
	case roomDialog:
		return &settingsview.Room{Host: s.host(), Store: s.store}
	case shareDialog:
		return s.textToCopy()
	default:
		return s.settings()
	}
}

func (s *shell) records() app.UI {
	shown := s.modes.Table.Game()
	if s.Page == huntPage {
		shown = s.hunt().Game()
	}
	return app.Div().Body(recordsview.Records(s.host(), s.store, s.today(), s.opener(gamesDialog)), recordsview.Clearing(s.store, score.CategoryOf(shown)))
}

func (s *shell) games() app.UI {
	return &recordsview.GameList{Host: s.host(), Store: s.store, Picture: picture, OnOpen: s.openGame}
}

func picture(g game.Game) (app.UI, error) {
	if g.Kind() == game.TreasureHunt {
		return huntview.Picture(g)
	}
	return position.Picture(g)
}

// openGame goes to a saved game: to play on, or to review it.
func (s *shell) openGame(g game.Game) {
	s.dialog = noDialog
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

func (s *shell) settings() app.UI {
	return &settingsview.Panel{
		Host: s.host(), Store: s.store, OnlyKeeping: s.dialog == keepDialog,
		OnChange: s.settingsChanged, OnRestore: s.restored, OnLink: s.followPasted,
	}
}
