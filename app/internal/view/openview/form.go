// Package openview is the content of "Open a game": a pasted link or record, or a file.
// It also stands in for the address bar that an installed app lacks.
package openview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/record"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// A Form takes a game's text, and says why if it cannot be opened.
type Form struct {
	app.Compo

	Host ui.Host
	// OnOpen opens the game in a text. After an error, nothing has changed.
	OnOpen func(text string) error

	text    string
	refusal error
}

// Render draws the form.
func (f *Form) Render() app.UI {
	report := ""
	if f.refusal != nil {
		report = words.Say("open.refused", words.Args{"reason": f.refusal})
	}
	return app.Div().Class("dialog-body open-game").Body(
		app.Elem("label").Attr("for", "game-text").Text(words.Say("open.about")),
		app.Elem("textarea").ID("game-text").Attr("rows", 3).Attr("placeholder", "h8 i9 j10").Dir("ltr").
			Attr("autocapitalize", "off").Attr("spellcheck", "false").On("input", f.input),
		app.P().ID("game-report").Role("alert").Text(report),
		app.Div().Class("buttons").Body(
			&ui.Button{ID: "choose-file", Label: words.Say("button.chooseFile"), Icon: "upload", OnPress: func() { browser.Click("#game-file") }},
			&ui.Button{ID: "open", Label: words.Say("button.open"), Style: ui.Filled, OnPress: func() { f.refusal = f.OnOpen(f.text) }},
		),
		app.Input().Type("file").ID("game-file").Hidden(true).OnChange(f.read),
	)
}

func (f *Form) input(_ app.Context, event app.Event) {
	f.text, f.refusal = browser.FieldValue(event), nil
}

// read takes a file that did not all decode, as only its names and comments can be other than ASCII.
func (f *Form) read(_ app.Context, event app.Event) {
	browser.ReadChosenFile(event, record.MaxBytes+1, func(file browser.File, err error) {
		f.Host.Dispatch(func() {
			if f.refusal = err; err == nil {
				f.refusal = f.OnOpen(file.Text)
			}
		})
	})
}
