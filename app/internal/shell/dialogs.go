package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/recordsview"
	"github.com/ninesquares/ninesquares/app/internal/settingsview"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// A dialog is known by the key of its title.
type dialog words.Key

const (
	noDialog       dialog = ""
	helpDialog     dialog = "dialog.help"
	settingsDialog dialog = "dialog.settings"
	recordsDialog  dialog = "dialog.records"
	shareDialog    dialog = "dialog.share"
)

func (s *shell) opener(d dialog) func() { return func() { s.dialog = d } }

func (s *shell) openDialog() app.UI {
	open := s.dialog
	content := map[dialog]func() app.UI{helpDialog: s.help, settingsDialog: s.settings, recordsDialog: s.records, shareDialog: s.textToCopy}
	return &ui.Dialog{Title: words.Say(words.Key(open)), Content: content[open], OnClose: func() {
		if s.dialog == open {
			s.dialog = noDialog
		}
	}}
}

func (s *shell) records() app.UI { return recordsview.Records(s.store, browser.Today()) }

func (s *shell) settings() app.UI {
	return &settingsview.Panel{Host: s.host(), Store: s.store, Setup: s.table.Setup(), OnRestore: s.reloadGames}
}

func (s *shell) textToCopy() app.UI {
	selectAll := func(_ app.Context, event app.Event) { browser.SelectText(event) }
	return app.Div().Class("dialog-body").Body(
		app.Elem("label").Attr("for", "share-text").Text(words.Say("share.byHand")),
		app.Elem("textarea").ID("share-text").Attr("readonly", true).Attr("rows", 5).OnFocus(selectAll).Attr("value", s.toCopy),
	)
}
