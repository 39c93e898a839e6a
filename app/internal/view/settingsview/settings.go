// Package settingsview is the content of the Settings dialog.
package settingsview

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/backup"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// A Panel shows and changes the settings, and the saved data as a whole.
type Panel struct {
	app.Compo

	Host  ui.Host
	Store *store.Store
	// OnlyKeeping leaves out all but the ways to keep saves safe.
	OnlyKeeping bool
	// OnChange is called after a setting has been changed.
	OnChange func()
	// OnRestore is called once a backup has been merged.
	OnRestore  func()
	OnMakeRoom func()

	incoming *backup.Backup
	changes  store.News
	// otherHistory is the answer to changes.Ambiguous.
	otherHistory bool
	// report is worded as it is drawn, since a backup can bring another language.
	report func() string
}

// Render draws the panel.
func (p *Panel) Render() app.UI {
	if p.OnlyKeeping {
		return app.Div().Class("dialog-body settings").Body(p.backup(), install())
	}
	return app.Div().Class("dialog-body settings").Body(
		p.appearance(),
		p.sound(),
		p.playing(),
		p.backup(),
		install(),
		app.If(browser.OfflineReady(), func() app.UI {
			return app.P().ID("offline").Body(ui.Icon("check"), app.Text(words.Say("offline.ready")))
		}),
	)
}

func (p *Panel) change(set func(*store.Settings)) {
	p.Store.Settings.Update(set)
	p.OnChange()
}

func group(title string, rows ...app.UI) app.UI {
	return ui.Section(title, app.Div().Class("rows").Body(rows...))
}

func (p *Panel) appearance() app.UI {
	now := p.Store.Settings.Get()
	return group(words.Say("settings.appearance"),
		p.language(now.Language),
		app.Div().Class("theme").Body(&ui.Segments{
			Name: "theme", Label: words.Say("settings.theme"), Value: string(now.Theme.Known()),
			Options: []ui.Option{
				{Value: string(store.SystemTheme), Label: words.Say("settings.theme.system")},
				{Value: string(store.LightTheme), Label: words.Say("settings.theme.light")},
				{Value: string(store.DarkTheme), Label: words.Say("settings.theme.dark")},
			},
			OnChange: func(theme string) { p.change(func(s *store.Settings) { s.Theme = store.Theme(theme) }) },
		}),
	)
}

func (p *Panel) sound() app.UI {
	now := p.Store.Settings.Get()
	return group(words.Say("settings.feedback"),
		p.toggle("settings.sound", now.Sound.On, func(s *store.Settings) { s.Sound.Toggle() }),
		app.If(browser.CanVibrate(), func() app.UI {
			return p.toggle("settings.vibration", now.Vibration.On, func(s *store.Settings) { s.Vibration.Toggle() })
		}),
	)
}

func (p *Panel) playing() app.UI {
	now := p.Store.Settings.Get()
	outcomes := p.toggle("settings.outcomes", now.Outcomes.On, func(s *store.Settings) { s.Outcomes.Toggle() })
	outcomes.Detail = words.Say("settings.outcomes.detail")
	return group(words.Say("settings.playing"),
		p.toggle("settings.numbers", now.Numbers.On, func(s *store.Settings) { s.Numbers.Toggle() }),
		p.toggle("settings.moveNumbers", now.MoveNumbers.On, func(s *store.Settings) { s.MoveNumbers.Toggle() }),
		p.toggle("settings.clock", now.Clock.On, func(s *store.Settings) { s.Clock.Toggle() }),
		outcomes,
		app.If(browser.HasTouch(), func() app.UI {
			return p.toggle("settings.secondTap", now.SecondTap.On, func(s *store.Settings) { s.SecondTap.Toggle() })
		}),
		app.Div().Class("keyboard").Body(p.toggle("settings.letters", !now.NoLetters.On, func(s *store.Settings) { s.NoLetters.Toggle() })),
	)
}

// toggle gives a tap as it is switched, which is the way to try the sound and the vibration.
func (p *Panel) toggle(label words.Key, on bool, set func(*store.Settings)) *ui.Toggle {
	return &ui.Toggle{Label: words.Say(label), On: on, OnChange: func() {
		p.change(set)
		p.Host.Cue(ui.HighTap)
	}}
}

func (p *Panel) language(chosen string) app.UI {
	list := &ui.Select{
		ID: "language", Label: words.Say("settings.language"), Value: cmp.Or(chosen, store.BrowsersLanguage), Art: "globe", Caption: words.Say("language.name"),
		Options: []ui.Option{{Value: store.BrowsersLanguage, Label: words.Say("settings.language.browser")}},
		OnChange: func(tag string) {
			p.change(func(s *store.Settings) { s.Language = tag })
		},
	}
	tags, names := browser.Languages()
	for i, tag := range tags {
		list.Options = append(list.Options, ui.Option{Value: tag, Label: names[i], Language: tag})
	}
	return list
}

func install() app.UI {
	return app.If(browser.Installable(), func() app.UI {
		return ui.Section(words.Say("install.title"),
			app.P().Text(words.Say("install.offer")),
			&ui.Button{Label: words.Say("button.install"), Icon: "download", OnPress: browser.Install},
		)
	}).ElseIf(browser.InstallsByHand(), func() app.UI {
		return ui.Section(words.Say("install.title"),
			app.Elem("ol").Body(
				app.Elem("li").Text(words.Say("install.pressShare")),
				app.Elem("li").Text(words.Say("install.addToHome")),
			),
			app.P().Text(words.Say("install.ownStorage")),
		)
	})
}
