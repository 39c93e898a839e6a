package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
)

// Shortcuts hears the keys pressed anywhere on the page, for as long as it is
// rendered, but not those typed into a field or a dialog.
type Shortcuts struct {
	app.Compo

	// Letters lets single letters through.
	Letters bool
	// OnKey is given a [browser.Key.Chord], and reports whether it used it.
	OnKey func(chord string) bool

	stop func()
	// used is the last chord, if OnKey used it.
	used string
}

// OnMount starts to listen.
func (s *Shortcuts) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	s.stop = browser.OnShortcut(func(key browser.Key, consume func()) {
		ctx.Dispatch(func(app.Context) {
			if s.hear(key) {
				consume()
			}
		})
	})
}

// hear reports whether the key is a shortcut. A held one acts once, but for the arrows.
func (s *Shortcuts) hear(key browser.Key) bool {
	chord := key.Chord()
	if !key.Repeat || strings.HasPrefix(chord, "arrow") {
		s.used = When((s.Letters || len(chord) > 1) && s.OnKey(chord), chord)
	}
	return s.used != "" && s.used == chord
}

// OnDismount stops listening.
func (s *Shortcuts) OnDismount() {
	if s.stop != nil {
		s.stop()
	}
}

// Render draws nothing.
func (s *Shortcuts) Render() app.UI { return app.Div().Hidden(true) }

// KeyHelp is one line of the list of keys.
type KeyHelp struct{ Keys, Does string }

// KeyList draws a list of keys.
func KeyList(keys []KeyHelp) app.UI {
	var items []app.UI
	for _, key := range keys {
		items = append(items, app.Elem("dt").Text(key.Keys), app.Elem("dd").Text(key.Does))
	}
	return app.Elem("dl").Class("keys").Body(items...)
}
