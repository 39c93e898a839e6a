package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// barState is all that the bar shows.
type barState struct {
	game   string
	streak int
	sound  bool
}

func (s *shell) bar() app.UI {
	sound := s.store.Settings.Get().Sound
	speaker := "muted"
	if sound {
		speaker = "sound"
	}
	return app.Elem("header").Class("bar").Body(
		app.Span().Class("wordmark").Role("img").Aria("label", words.Say("site.name")).Body(ui.Art("wordmark")),
		app.Elem("nav").Class("tabs").Aria("label", words.Say("bar.games")).Body(s.tab(matchPage), s.tab(huntPage)),
		&ui.Button{ID: "sound", Label: words.Say("settings.sound"), Icon: speaker, Style: ui.IconOnly, Switch: true, On: sound, OnPress: s.toggleSound},
		&ui.Button{ID: "records", Label: words.Say("bar.records"), Icon: "records", Style: ui.IconOnly, OpensDialog: true, OnPress: s.opener(recordsDialog)},
		&ui.Button{ID: "help", Label: words.Say("bar.help"), Icon: "help", Style: ui.IconOnly, OpensDialog: true, OnPress: s.opener(helpDialog)},
		&ui.Button{ID: "settings", Label: words.Say("bar.settings"), Icon: "settings", Style: ui.IconOnly, OpensDialog: true, OnPress: s.opener(settingsDialog)},
	)
}

// tab names the game on show, or leads to the other.
func (s *shell) tab(page Page) app.UI {
	name := words.Say(page.tab)
	if page == s.Page {
		return app.Span().Aria("current", "page").Text(name)
	}
	var streak app.UI
	if page == huntPage && s.streak > 0 {
		streak = app.Span().Class("streak-badge").Aria("hidden", true).Body(ui.Art("flame"), app.Text(s.streak))
	}
	return ui.Link(s.base+page.Path).Body(ui.Art(page.Game), app.Span().Text(name), streak)
}

func (s *shell) toggleSound() {
	s.store.Settings.Update(func(settings *save.Settings) { settings.Sound = !settings.Sound })
	s.cue(ui.HighTap)
}
