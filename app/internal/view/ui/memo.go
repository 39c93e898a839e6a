package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

// Memo is a part of the page that is drawn again only when its state or the language differs.
// The state has to hold all that draw shows, and the name is the part's alone.
func Memo[State comparable](name string, state State, draw func() app.UI) app.UI {
	return &memo{State: state, Language: words.Tag(), name: name, draw: draw}
}

type memo struct {
	app.Compo

	// State is of no one type, as each would link another copy of Compo's methods.
	State    any
	Language string

	name string
	draw func() app.UI
}

func (m *memo) CompoID() string { return m.name }

func (m *memo) Render() app.UI { return m.draw() }
