package shell

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/board"
	"github.com/ninesquares/ninesquares/app/internal/huntview"
	"github.com/ninesquares/ninesquares/app/internal/matchview"
	"github.com/ninesquares/ninesquares/app/internal/ui"
)

func (s *shell) help() app.UI {
	var rules app.UI
	var keys []ui.KeyHelp
	if s.Page == huntPage {
		rules, keys = huntview.Help(s.trail().Mode()), huntview.Keys()
	} else {
		rules, keys = matchview.Help(s.table.Game().Variant()), matchview.Keys()
	}
	keys = slices.Concat(board.Keys(), keys, []ui.KeyHelp{{Keys: "S", Does: "Have a screen reader say how the game stands"}})
	return app.Div().Class("dialog-body").Body(
		rules,
		ui.Section("Keyboard", ui.KeyList(keys)),
		app.P().Class("small-print").Body(
			app.Text("Nine Squares has no accounts, adverts or tracking. Your games stay on this device. "),
			ui.Link(s.base+"licenses.txt").Attr("target", "_blank").Text("Licences"),
		),
	)
}
