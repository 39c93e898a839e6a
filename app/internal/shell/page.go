// Package shell is the page around the two games: the bar, the routes, the
// notices and the dialogs. It owns both games, so that neither is lost on a change of tab.
package shell

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/save"
)

// A Page is the address of one game.
type Page struct {
	// Path is relative to the site's base.
	Path        string `json:"path"`
	Game        string `json:"game"`
	Title       string `json:"title"`
	Description string `json:"description"`

	tab string
}

var (
	matchPage = Page{
		Game: "tictactoe", tab: "Tic-tac-toe", Title: "Tic-tac-toe · Nine Squares",
		Description: "Play Tic-tac-toe with a friend or the computer. No account, no adverts, and it works offline.",
	}
	huntPage = Page{
		Path: "treasure/", Game: "treasure", tab: "Treasure Hunt", Title: "Treasure Hunt · Nine Squares",
		Description: "Dig for the treasure, and keep clear of the bombs. No account, no adverts, and it works offline.",
	}
)

// Pages lists the games, in the order of their tabs.
func Pages() []Page { return []Page{matchPage, huntPage} }

// Run takes over the page in the browser, and never returns.
func Run() {
	w := newWorld(browser.Base(), browser.Storage{})
	for _, page := range Pages() {
		address := w.base + page.Path
		// Hosts answer to all three spellings.
		for _, route := range []string{address, address + "index.html", strings.TrimSuffix(address, "/")} {
			app.Route(route, func() app.Composer { return &shell{Page: page, world: w} })
		}
	}
	app.RunWhenOnBrowser()
}

// Render returns the page as a newcomer first sees it, without a browser.
func (p Page) Render(base string) app.UI {
	return &shell{Page: p, world: newWorld(base, save.Memory{})}
}
