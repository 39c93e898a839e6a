package settingsview

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/backup"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

func (p *Panel) backup() app.UI {
	return ui.Section(words.Say("backup.title"),
		app.P().Text(words.Say("backup.about")),
		app.If(browser.ErasesIdleSites(), func() app.UI { return app.P().ID("erasure").Text(words.Say("erasure.about")) }),
		app.Div().Class("buttons").Body(
			&ui.Button{Label: words.Say("button.backUp"), Icon: "download", OnPress: func() { backUp(p.Store) }},
			&ui.Button{Label: words.Say("button.restore"), Icon: "upload", OnPress: func() { browser.Click("#backup-file") }},
		),
		app.Input().Type("file").ID("backup-file").Hidden(true).OnChange(p.read),
		app.Div().ID("backup-report").Aria("live", "polite").Body(
			app.If(p.incoming != nil, p.preview).ElseIf(p.report != nil, func() app.UI { return app.P().Class("report").Text(p.report()) }),
		),
		app.If(!p.OnlyKeeping, func() app.UI {
			return &ui.Button{ID: "make-room", Label: words.Say("dialog.room"), Icon: "trash", Style: ui.Quiet, OpensDialog: true, OnPress: p.OnMakeRoom}
		}),
	)
}

func backUp(saves *store.Store) {
	browser.Download("nine-squares-"+browser.Today().String()+".json", "application/json", string(backup.Write(saves)))
}

func (p *Panel) read(_ app.Context, event app.Event) {
	// One byte over the limit is enough to have a large file refused.
	browser.ReadChosenFile(event, backup.MaxBytes+1, func(file browser.File, err error) {
		if file.Garbled {
			err = words.Error{Key: "error.backup.notText"}
		}
		p.Host.Dispatch(func() { p.consider([]byte(file.Text), err) })
	})
}

func (p *Panel) consider(file []byte, err error) {
	var read backup.Backup
	if err == nil {
		read, err = backup.Read(file)
	}
	if err != nil {
		p.refuse(err)
		return
	}
	p.changes, p.otherHistory = read.Preview(p.Store, true), false
	if p.changes.None() {
		p.tell(func() string { return words.Say("backup.nothingNew") })
		return
	}
	p.tell(nil)
	p.incoming = &read
}

func (p *Panel) refuse(err error) {
	p.tell(func() string { return words.Say("backup.refused", words.Args{"reason": err}) })
}

// tell scrolls to the report, which on a phone is below the edge of the dialog.
func (p *Panel) tell(report func() string) {
	p.incoming, p.report = nil, report
	p.Host.AfterRedraw(func() { browser.ScrollTo("#backup-report") })
}

func (p *Panel) preview() app.UI {
	changes := describe(p.changes)
	return app.Div().Class("report").Body(
		app.If(p.changes.Ambiguous, p.question),
		app.P().Text(words.Say("backup.preview")),
		app.Elem("ul").Body(app.Range(changes).Slice(func(i int) app.UI { return app.Elem("li").Text(changes[i]) })),
		app.Div().Class("buttons").Body(
			&ui.Button{Label: words.Say("button.restoreThis"), Style: ui.Filled, OnPress: p.restore},
			&ui.Button{Label: words.Say("button.cancel"), Style: ui.Quiet, OnPress: func() { p.incoming = nil }},
		),
	)
}

func (p *Panel) question() app.UI {
	return app.Div().Class("question").Body(
		app.P().ID("backup-question").Text(words.Say("backup.ambiguous")),
		&ui.Segments{
			Name: "history", Label: words.Say("backup.ambiguous"), Value: strconv.FormatBool(p.otherHistory), OnChange: p.answer,
			Options: []ui.Option{{Value: "false", Label: words.Say("backup.sameGames")}, {Value: "true", Label: words.Say("backup.otherGames")}},
		},
	)
}

func (p *Panel) answer(otherHistory string) {
	if p.incoming != nil {
		p.otherHistory = otherHistory == "true"
		p.changes = p.incoming.Preview(p.Store, !p.otherHistory)
	}
}

func describe(c store.News) (lines []string) {
	if c.PlayedAfter != c.PlayedBefore {
		lines = append(lines, words.Say("backup.scores", words.Args{"before": c.PlayedBefore, "after": c.PlayedAfter}))
	}
	if c.Games > 0 {
		lines = append(lines, words.Say("backup.games", words.Args{"n": c.Games}))
	}
	for _, name := range c.Names {
		lines = append(lines, words.Say("backup.name", words.Args{"name": name}))
	}
	if c.Settings {
		lines = append(lines, words.Say("backup.settings"))
	}
	if lines == nil {
		lines = append(lines, words.Say("backup.other"))
	}
	return lines
}

func (p *Panel) restore() {
	if p.incoming == nil {
		return // A second press can come before the redraw.
	}
	if err := p.incoming.Restore(p.Store, !p.otherHistory); err != nil {
		p.refuse(err)
		return
	}
	p.tell(func() string { return words.Say("backup.restored") })
	p.OnRestore()
}
