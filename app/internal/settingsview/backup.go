package settingsview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/ui"
)

func (p *Panel) backup() app.UI {
	return ui.Section("Backup",
		app.P().Text("One file moves your games, names, scores and settings to another device."),
		app.Div().Class("buttons").Body(
			&ui.Button{Label: "Back up", Icon: "download", OnPress: p.backUp},
			&ui.Button{Label: "Restore", Icon: "upload", OnPress: func() { browser.Click("#backup-file") }},
		),
		app.Input().Type("file").ID("backup-file").Hidden(true).OnChange(p.read),
		app.Div().ID("backup-report").Aria("live", "polite").Body(
			app.If(p.incoming != nil, p.preview).ElseIf(p.report != "", func() app.UI { return app.P().Class("report").Text(p.report) }),
		),
	)
}

func (p *Panel) backUp() {
	browser.Download("nine-squares-"+browser.Today().String()+".json", p.Store.Backup().File())
}

func (p *Panel) read(_ app.Context, event app.Event) {
	// One byte over the limit is enough to have a large file refused.
	browser.ReadChosenFile(event, save.MaxBackupBytes+1, func(file []byte, err error) {
		p.Host.Dispatch(func() { p.consider(file, err) })
	})
}

func (p *Panel) consider(file []byte, err error) {
	var backup save.Backup
	if err == nil {
		backup, err = save.ReadBackup(file)
	}
	p.incoming, p.report = nil, ""
	switch {
	case err != nil:
		p.report = "That file can't be restored: " + err.Error() + ". Nothing has changed."
	case len(p.Store.Backup().Changes(backup)) == 0:
		p.report = "That backup holds just what is here already."
	default:
		p.incoming = &backup
	}
}

func (p *Panel) preview() app.UI {
	changes := p.Store.Backup().Changes(*p.incoming)
	return app.Div().Class("report").Body(
		app.P().Text("Restoring will change:"),
		app.Elem("ul").Body(app.Range(changes).Slice(func(i int) app.UI { return app.Elem("li").Text(changes[i]) })),
		app.Div().Class("buttons").Body(
			&ui.Button{Label: "Restore this backup", Style: ui.Prominent, OnPress: p.restore},
			&ui.Button{Label: "Cancel", OnPress: func() { p.incoming = nil }},
		),
	)
}

func (p *Panel) restore() {
	if p.incoming == nil {
		return // A second press can come before the redraw.
	}
	p.Store.Restore(*p.incoming)
	p.incoming, p.cleared, p.report = nil, nil, "The backup is restored."
	p.OnRestore()
}
