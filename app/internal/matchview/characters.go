package matchview

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/match"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// Each character's ID names its drawing.
var characters = []save.Person{
	{Name: "Rusty", Character: "fox"},
	{Name: "Mochi", Character: "cat"},
	{Name: "Olive", Character: "frog"},
	{Name: "Bramble", Character: "bear"},
	{Name: "Juniper", Character: "owl"},
	{Name: "Clover", Character: "rabbit"},
	{Name: "Pip", Character: "chick"},
	{Name: "Inky", Character: "octopus"},
}

// portrait returns the name of a player's drawing, or "". A stored ID is trusted only if it is on the list.
func portrait(p match.Player) string {
	switch {
	case p.Computer:
		return "robot"
	case slices.ContainsFunc(characters, func(c save.Person) bool { return c.Character == p.Person.Character }):
		return p.Person.Character
	}
	return ""
}

func (s *Screen) characterPicker() app.UI {
	side := s.dressing
	content := func() app.UI {
		current := s.Table.Player(side).Person
		return app.Div().Class("dialog-body").Body(
			app.Div().Class("characters").Body(app.Range(characters).Slice(func(i int) app.UI {
				c := characters[i]
				return &ui.Card{
					Title: c.Name, Picture: func() app.UI { return ui.Art(c.Character) }, Chosen: c.Character == current.Character,
					OnPress: func() { s.Table.SetPerson(side, c) },
				}
			})),
			&ui.Button{Label: "Just be " + match.DefaultName(side), OnPress: func() {
				s.Table.SetPerson(side, save.Person{})
				browser.CloseDialog()
			}},
		)
	}
	return &ui.Dialog{Title: "Who plays " + match.Letter(side) + "?", Content: content, OnClose: func() { s.dressing = tictactoe.Empty }}
}
