package ui

import (
	"cmp"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// A Dialog is a native modal dialog, open for as long as it is rendered. To
// close it from inside, call browser.CloseDialog, which ends in OnClose.
type Dialog struct {
	app.Compo

	// Name, if set, keeps it the same dialog when its Title is translated.
	Name  string
	Title string
	// FullScreen takes the whole window.
	FullScreen bool
	Content    func() app.UI
	OnClose    func()
}

// CompoID stops go-app from turning a closed dialog into the next one.
func (d *Dialog) CompoID() string { return cmp.Or(d.Name, d.Title) }

// OnMount opens the dialog.
func (d *Dialog) OnMount(app.Context) {
	browser.ShowModal(d.JSValue())
	dialogs = append(dialogs, d)
}

// dialogs are those that have been opened, and were still open when last asked.
var dialogs []*Dialog

// OpenDialogs returns a way to close each open dialog, the top one last.
func OpenDialogs() (closers []func()) {
	dialogs = slices.DeleteFunc(dialogs, func(d *Dialog) bool { return !d.Mounted() || !browser.IsOpen(d.JSValue()) })
	for _, d := range dialogs {
		closers = append(closers, func() { browser.Close(d.JSValue()) })
	}
	return closers
}

// Render draws the dialog.
func (d *Dialog) Render() app.UI {
	return app.Elem("dialog").Class(When(d.FullScreen, "full-screen")).Aria("labelledby", "dialog-title").On("close", d.closed).OnClick(d.closeFromBackdrop).Body(
		app.Div().Class("dialog-sheet").Body(
			app.Div().Class("dialog-head").Body(
				app.Elem("h2").ID("dialog-title").TabIndex(-1).Attr("autofocus", true).Text(d.Title),
				&Button{Label: words.Say("button.close"), Icon: "close", Style: IconOnly, OnPress: browser.CloseDialog},
			),
			d.Content(),
		),
	)
}

func (d *Dialog) closed(app.Context, app.Event) { d.OnClose() }

// The sheet fills the dialog, so a click on the dialog itself is on its backdrop.
func (d *Dialog) closeFromBackdrop(_ app.Context, event app.Event) {
	if browser.OnItself(event) {
		browser.CloseDialog()
	}
}
