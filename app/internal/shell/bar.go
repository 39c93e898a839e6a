package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

func (s *shell) bar() app.UI {
	pages := Pages()
	return app.Elem("header").Class("bar").Body(
		app.Elem("nav").Class("tabs").Aria("label", words.Say("bar.games")).Body(app.Range(pages).Slice(func(i int) app.UI {
			return ui.Link(s.base+pages[i].Path).Aria("current", ui.When(pages[i] == s.Page, "page")).Text(words.Say(pages[i].tab))
		})),
		&ui.Button{ID: "records", Label: words.Say("bar.records"), Icon: "records", Style: ui.IconOnly, OpensDialog: true, OnPress: s.opener(recordsDialog)},
		&ui.Button{ID: "help", Label: words.Say("bar.help"), Icon: "help", Style: ui.IconOnly, OpensDialog: true, OnPress: s.opener(helpDialog)},
		&ui.Button{ID: "settings", Label: words.Say("bar.settings"), Icon: "settings", Style: ui.IconOnly, OpensDialog: true, OnPress: s.opener(settingsDialog)},
	)
}
