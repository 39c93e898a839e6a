package shell

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// bar is the top of the page, with the tabs. On a phone the style sheet moves those to the bottom.
type bar struct {
	base string
	page Page
	// news puts a dot on Today's tab, and call on Tic-tac-toe's.
	news bool
	call string
}

type barHandlers struct{ help, settings func() }

func (s *shell) bar() app.UI {
	return ui.Memo(
		bar{base: s.base, page: s.Page, news: s.showsNews(), call: ui.When(s.Page != matchPage, s.call())},
		barHandlers{help: s.opener(helpDialog), settings: s.opener(settingsDialog)},
	)
}

func (b bar) Draw(on barHandlers) app.UI {
	pages := Pages()
	return app.Elem("header").Class("bar").Body(
		app.Span().Class("wordmark").Role("img").Aria("label", words.Say("site.name")).Body(ui.Art("wordmark")),
		app.Elem("nav").Class("tabs").Body(app.Range(pages).Slice(func(i int) app.UI { return b.tab(pages[i]) })),
		&ui.Button{ID: "help", Label: words.Say("bar.help"), Icon: "help", Style: ui.IconOnly, OpensDialog: true, OnPress: on.help},
		&ui.Button{ID: "settings", Label: words.Say("bar.settings"), Icon: "settings", Style: ui.IconOnly, OpensDialog: true, OnPress: on.settings},
	)
}

func (b bar) tab(page Page) app.UI {
	news := cmp.Or(ui.When(b.news && page == todayPage, words.Say("bar.news")), ui.When(page == matchPage, b.call))
	return ui.Link(b.base+page.Path).Class(ui.When(news != "", "news")).
		Aria("current", ui.When(page == b.page, "page")).Aria("description", news).
		Body(app.Span().Class("tab-icon").Body(ui.Icon(page.icon)), app.Span().Class("tab-name").Text(words.Say(page.tab)))
}
