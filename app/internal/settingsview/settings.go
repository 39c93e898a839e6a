// Package settingsview is the content of the Settings dialog.
package settingsview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/ui"
)

// A Panel shows and changes the settings, and the saved data as a whole.
type Panel struct {
	app.Compo

	Host  ui.Host
	Store *save.Store
	// Setup is the pairing whose score can be cleared.
	Setup save.Setup
	// OnRestore is called once a backup has replaced the saved data.
	OnRestore func()

	cleared  *save.Tally
	incoming *save.Backup
	report   string
}

// Render draws the panel.
func (p *Panel) Render() app.UI {
	return app.Div().Class("dialog-body settings").Body(
		p.preferences(),
		p.scores(),
		p.backup(),
		install(),
	)
}

func (p *Panel) preferences() app.UI {
	settings := p.Store.Settings.Get()
	theme := func(label string, theme save.Theme) app.UI {
		return &ui.Toggle{Group: "theme", Label: label, On: settings.Theme == theme, OnChange: p.change(func(s *save.Settings) { s.Theme = theme })}
	}
	return app.Section().Body(
		app.Div().Class("segments").Role("radiogroup").Aria("label", "Theme").Body(
			theme("System", save.SystemTheme), theme("Light", save.LightTheme), theme("Dark", save.DarkTheme),
		),
		&ui.Toggle{Label: "Show square numbers", On: settings.Numbers, OnChange: p.change(func(s *save.Settings) { s.Numbers = !s.Numbers })},
		&ui.Toggle{Label: "Show outcomes", On: settings.Outcomes, OnChange: p.change(func(s *save.Settings) { s.Outcomes = !s.Outcomes })},
		app.P().Class("detail").Text("On 3×3 Tic-tac-toe: what each square leads to with best play, counting both players' moves."),
	)
}

func (p *Panel) change(change func(*save.Settings)) func() {
	return func() { p.Store.Settings.Update(change) }
}

func install() app.UI {
	return app.If(browser.Installable(), func() app.UI {
		return ui.Section("Install",
			app.P().Text("Keep Nine Squares on this device, with an icon and a window of its own."),
			&ui.Button{Label: "Install", Icon: "download", OnPress: browser.Install},
		)
	}).ElseIf(browser.InstallsByHand(), func() app.UI {
		return ui.Section("Install",
			app.Ol().Body(
				app.Li().Text("Press your browser's Share button."),
				app.Li().Text("Choose “Add to Home Screen”."),
			),
			app.P().Text("The installed app starts with storage of its own. To take your games along, back up here and restore there."),
		)
	})
}
