package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
)

// Shortcuts hears the keys pressed anywhere on the page, for as long as it is
// rendered, but not those typed into a field or a dialog.
type Shortcuts struct {
	app.Compo

	// OnKey reports whether it used the key.
	OnKey func(browser.Key) bool

	stop func()
}

// OnMount starts to listen.
func (s *Shortcuts) OnMount(ctx app.Context) {
	s.stop = browser.OnShortcut(func(key browser.Key, consume func()) {
		ctx.Dispatch(func(app.Context) {
			if s.OnKey(key) {
				consume()
			}
		})
	})
}

// OnDismount stops listening.
func (s *Shortcuts) OnDismount() {
	if s.stop != nil {
		s.stop()
	}
}

// Render draws nothing.
func (s *Shortcuts) Render() app.UI { return app.Div().Hidden(true) }
