package settingsview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// A linkForm stands in for the address bar that an installed app lacks. An iPhone opens every link in Safari.
type linkForm struct {
	app.Compo

	OnLink func(text string) (found bool)

	text    string
	refused bool
}

func (f *linkForm) Render() app.UI {
	return ui.Section(words.Say("paste.title"),
		app.P().Text(words.Say("paste.about")),
		app.Elem("form").Class("link-form").On("submit", f.submit).Body(
			app.Input().Type("text").ID("pasted-link").Aria("label", words.Say("paste.field")).Placeholder(words.Say("paste.field")).
				Attr("inputmode", "url").Attr("enterkeyhint", "go").Attr("autocomplete", "off").Attr("spellcheck", "false").OnInput(f.input),
			app.Button().Type("submit").Class("button").Text(words.Say("button.open")),
		),
		app.Div().ID("link-report").Aria("live", "polite").Body(
			app.If(f.refused, func() app.UI { return app.P().Class("report").Text(words.Say("paste.noLink")) }),
		),
	)
}

func (f *linkForm) input(_ app.Context, event app.Event) {
	f.text, f.refused = browser.FieldValue(event), false
}

func (f *linkForm) submit(_ app.Context, event app.Event) {
	event.PreventDefault()
	f.refused = !f.OnLink(f.text)
}
