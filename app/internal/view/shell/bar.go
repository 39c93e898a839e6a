package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// bar is the top of the page.
type bar struct {
	base   string
	page   Page
	streak int
	sound  bool
}

type barHandlers struct{ sound, records, help, settings func() }

func (s *shell) bar() app.UI {
	return ui.Memo(
		bar{base: s.base, page: s.Page, streak: s.streak, sound: s.store.Settings.Get().Sound.On},
		barHandlers{sound: s.toggleSound, records: s.opener(recordsDialog), help: s.opener(helpDialog), settings: s.opener(settingsDialog)},
	)
}

func (b bar) Draw(on barHandlers) app.UI {
	speaker := "muted"
	if b.sound {
		speaker = "sound"
	}
	return app.Elem("header").Class("bar").Body(
		app.Span().Class("wordmark").Role("img").Aria("label", words.Say("site.name")).Body(ui.Art("wordmark")),
		app.Elem("nav").Class("tabs").Aria("label", words.Say("bar.games")).Body(b.tab(matchPage), b.tab(huntPage)),
		&ui.Button{ID: "sound", Label: words.Say("settings.sound"), Icon: speaker, Style: ui.IconOnly, Switch: true, On: b.sound, OnPress: on.sound},
		&ui.Button{ID: "records", Label: words.Say("bar.records"), Icon: "records", Style: ui.IconOnly, OpensDialog: true, OnPress: on.records},
		&ui.Button{ID: "help", Label: words.Say("bar.help"), Icon: "help", Style: ui.IconOnly, OpensDialog: true, OnPress: on.help},
		&ui.Button{ID: "settings", Label: words.Say("bar.settings"), Icon: "settings", Style: ui.IconOnly, OpensDialog: true, OnPress: on.settings},
	)
}

// tab names the game on show, or leads to the other.
func (b bar) tab(page Page) app.UI {
	name := words.Say(page.tab)
	if page == b.page {
		return app.Span().Aria("current", "page").Text(name)
	}
	var streak app.UI
	if page == huntPage && b.streak > 0 {
		streak = app.Span().Class("streak-badge").Aria("hidden", true).Body(ui.Art("flame"), app.Text(b.streak))
	}
	return ui.Link(b.base+page.Path).Body(ui.Art(page.Game), app.Span().Text(name), streak)
}

func (s *shell) toggleSound() {
	s.store.Settings.Update(func(settings *store.Settings) { settings.Sound.Toggle() })
	s.cue(ui.HighTap)
}
