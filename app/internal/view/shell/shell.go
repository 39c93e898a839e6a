package shell

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/view/frame"
	"github.com/ninesquares/ninesquares/app/internal/view/huntview"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// shell is the root component. On a change of route go-app keeps it, and sets only Page.
type shell struct {
	app.Compo
	*services

	Page Page

	// lastGame is the page of the game that was last on show.
	lastGame  Page
	history   browser.Layers
	dialog    dialog
	linkError error
	remark    remark
	// news is whether Today has something new.
	news        bool
	spoken      string
	speaker     browser.Speaker
	shared      struct{ link, text string }
	updateLater bool
	navigated   bool
	// hidden is set while the page is off the screen, and watching while a map is on it.
	hidden, watching bool
	theme            store.Theme
	attention        attention
	// address is the fragment that the loader was last asked to keep.
	address string
	// language is the setting that the loader was last given.
	language       string
	languageFailed bool
	focus          browser.FocusKeeper
	afterRedraw    func(func())
	navigate       func(address string)
	// puzzleFromToday is set while the puzzle on show was opened there. It is then no layer, so that Back returns to Today.
	puzzleFromToday bool
	midnight        *time.Timer
}

// OnMount connects the page to the browser, once the first drawing is in place.
func (s *shell) OnMount(ctx app.Context) {
	s.redraw = func(f func()) { ctx.Dispatch(func(app.Context) { f() }) }
	s.afterRedraw = func(f func()) { ctx.Defer(func(app.Context) { f() }) }
	s.navigate = ctx.Navigate
	browser.OnLoaderChange(func() { s.dispatch(func() { s.openLink(browser.TakeLink()) }) })
	link := browser.TakeLink()
	s.attention.badge = -1 // An earlier visit may have left one.
	s.applyTheme()
	s.modes.Resume()
	s.openLink(link)
	if link != "" && browser.Reloaded() {
		s.modes.Remote.ForgetOldLink()
	}
	s.applyAttention()
	if link != "" {
		s.afterRedraw(s.ready)
		return
	}
	ctx.PreventUpdate() // The first drawing is the right one already.
	s.ready()
}

// ready hands the page to the player, and leaves for later what they need not wait for.
func (s *shell) ready() {
	browser.Ready()
	s.hidden = !browser.InView()
	s.watchMap()
	s.keepHistory()
	s.history.OnBack(s.dispatch, s.layers)
	browser.Later(func() {
		browser.FollowFrames()
		browser.GuardDoubleTaps()
		browser.IgnoreHeldEnter()
		browser.OnStorageChange(func(key string) { s.dispatch(func() { s.sync(key) }) })
		browser.OnViewChange(func() { s.dispatch(func() { s.hidden = !browser.InView(); s.watchMap() }) })
		browser.OnReturn(func() { s.dispatch(s.returned) })
		s.dispatch(s.refresh)
	})
}

// OnNav follows a change of tab.
func (s *shell) OnNav(ctx app.Context) {
	if s.Page == matchPage || s.Page == huntPage {
		s.lastGame = s.Page
	}
	if !s.navigated {
		s.navigated = true
		ctx.PreventUpdate()
		return
	}
	browser.ScrollToTop()
	s.dialog, s.remark.text = noDialog, "" // They were of the other page.
	s.settlePuzzleFromToday()
	s.refreshHunts()
	s.refreshNews()
}

func (s *shell) Render() app.UI { return &redrawHook{Before: s.beforeRedraw, Content: s.page} }

func (s *shell) page() app.UI {
	return app.Div().ID("app").Body(
		s.bar(),
		app.Elem("main").Body(
			app.Elem("h1").Class("unseen").Text(s.Page.Title()),
			// A game has them in its slot.
			app.If(s.Page != matchPage && s.Page != huntPage, func() app.UI { return ui.Notices(s.notices()) }).Else(ui.Placeholder),
			s.screen(),
			ui.Spoken("read-out", s.spoken),
		),
		app.If(s.dialog != noDialog, s.openDialog),
	)
}

func (s *shell) screen() app.UI {
	switch {
	case s.Page == matchPage:
		return &frame.Frame{Host: s.host(), Settings: s.store.Settings.Get(), Table: s.modes.Table, Screen: s.ticTacToe, Chip: s.chip}
	case s.Page == huntPage:
		return &huntview.Screen{Host: s.host(), Hunt: s.hunt(), Settings: s.store.Settings.Get()}
	case app.IsServer: // The build knows neither the player's date nor their games.
		return ui.Page("", words.Say(s.Page.tab))
	case s.Page == todayPage:
		return s.today()
	}
	return s.records()
}
