package shell

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/modes"
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/huntview"
	"github.com/ninesquares/ninesquares/app/internal/view/matchview"
	"github.com/ninesquares/ninesquares/app/internal/view/position"
	"github.com/ninesquares/ninesquares/app/internal/view/puzzleview"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

func (s *shell) help() app.UI {
	licences := ui.Link(s.base+"licenses.txt").Attr("target", "_blank").Text(words.Say("help.licences"))
	return app.Div().Class("dialog-body help").Body(append(s.helpSections(),
		app.P().Class("small-print").Body(ui.Around("help.privacy", nil, "link", licences)...),
	)...)
}

func (s *shell) helpSections() []app.UI {
	var rules app.UI
	var keys []ui.KeyHelp
	switch {
	case s.Page == todayPage:
		return []app.UI{ui.Rules(ui.Art("flame"), words.Say("today.name"), []string{words.Say("rules.daily")})}
	case s.Page == recordsPage:
		return []app.UI{ui.Rules(ui.Art("medal"), words.Say("records.name"), []string{words.Say("help.records")})}
	case s.Page == huntPage:
		rules, keys = huntview.Help(s.hunt()), huntview.Keys()
	case s.modes.Current() == modes.Puzzle:
		rules, keys = position.Help(s.modes.Puzzles.Shown.Game.Variant()), puzzleview.Keys()
	default:
		rules, keys = position.Help(s.modes.Table.Position().Variant()), matchview.Keys()
	}
	keys = slices.Concat(board.Keys(), keys, []ui.KeyHelp{{Keys: "S", Does: words.Say("keys.speak.does")}})
	return []app.UI{rules, app.Elem("section").Class("keyboard").Body(app.Elem("h3").Text(words.Say("help.keyboard")), ui.KeyList(keys))}
}
