// Package shell is the page around the two games: the bar, the routes, the
// notices and the dialogs. It owns both games, so that neither is lost on a change of tab.
package shell

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// A Page is the address of one game.
type Page struct {
	// Path is relative to the site's base.
	Path string
	Game string

	tab, title, description words.Key
}

var (
	matchPage = Page{Game: "tictactoe", tab: "tictactoe.name", title: "tictactoe.title", description: "tictactoe.description"}
	huntPage  = Page{Path: "treasure/", Game: "treasure", tab: "treasure.name", title: "treasure.title", description: "treasure.description"}
)

// Title names the page in the browser's tab.
func (p Page) Title() string { return words.Say(p.title) }

// Description is what search engines and link previews say of the page.
func (p Page) Description() string { return words.Say(p.description) }

// Pages lists the games, in the order of their tabs.
func Pages() []Page { return []Page{matchPage, huntPage} }

// Run takes over the page in the browser, and never returns.
func Run() {
	words.Use(browser.NewLanguage())
	shared := newServices(browser.Base(), browser.Storage{}, browser.Now)
	for _, page := range Pages() {
		app.Route(shared.base+page.Path, func() app.Composer { return &shell{Page: page, services: shared} })
	}
	browser.FinishBeforeNavigation()
	app.RunWhenOnBrowser()
}

// Render returns the page as a newcomer first sees it, without a browser.
func (p Page) Render(base string) app.UI {
	return &shell{Page: p, services: newServices(base, kv.Memory{}, time.Now)}
}
