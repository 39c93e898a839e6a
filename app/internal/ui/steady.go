package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Steady is a part of the page that is drawn again only when its state differs.
// The state has to hold all that draw shows, and the name is the part's alone.
func Steady[State comparable](name string, state State, draw func() app.UI) app.UI {
	return &steady{State: state, name: name, draw: draw}
}

type steady struct {
	app.Compo

	// State is of no one type, as each would link another copy of Compo's methods.
	State any

	name string
	draw func() app.UI
}

func (s *steady) CompoID() string { return s.name }

func (s *steady) Render() app.UI { return s.draw() }
