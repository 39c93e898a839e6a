// Package shell is the page around the screens: the bar, the routes, the
// notices and the dialogs. It owns both games, so that neither is lost on a change of tab.
package shell

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// A Page is one of the tabs, and its address.
type Page struct {
	// Path is relative to the site's base.
	Path string
	Name string
	// Preview is the Name of the page whose picture stands for this one in a chat app.
	Preview string

	icon                    string
	tab, title, description words.Key
}

var (
	matchPage = Page{
		Name: "tictactoe", Preview: "tictactoe", icon: "grid",
		tab: "tictactoe.name", title: "tictactoe.title", description: "tictactoe.description",
	}
	huntPage = Page{
		Path: "treasure/", Name: "treasure", Preview: "treasure", icon: "spade",
		tab: "treasure.name", title: "treasure.title", description: "treasure.description",
	}
	todayPage = Page{
		Path: "today/", Name: "today", Preview: "treasure", icon: "calendar",
		tab: "today.name", title: "today.title", description: "today.description",
	}
	recordsPage = Page{
		Path: "records/", Name: "records", Preview: "tictactoe", icon: "records",
		tab: "records.name", title: "records.title", description: "site.description",
	}
)

// Title names the page in the browser's tab.
func (p Page) Title() string { return words.Say(p.title) }

// Description is what search engines and link previews say of the page.
func (p Page) Description() string { return words.Say(p.description) }

// Pages lists the pages, in the order of their tabs.
func Pages() []Page { return []Page{matchPage, huntPage, todayPage, recordsPage} }

// Run takes over the page in the browser, and never returns.
func Run() {
	words.Use(browser.NewLanguage())
	shared := newServices(browser.Base(), browser.Storage{}, browser.Now)
	// Today's maps are new to a newcomer. Anyone else's dot waits until their games have been read.
	newcomer := len(shared.store.Names("")) == 0
	for _, page := range Pages() {
		app.Route(shared.base+page.Path, func() app.Composer { return &shell{Page: page, services: shared, news: newcomer} })
	}
	browser.FinishBeforeNavigation()
	app.RunWhenOnBrowser()
}

// Render returns the page as a newcomer first sees it, without a browser.
func (p Page) Render(base string) app.UI {
	return &shell{Page: p, services: newServices(base, kv.Memory{}, time.Now), news: true}
}
