package matchview

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/match"
	"github.com/ninesquares/ninesquares/app/internal/names"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// Each character's ID names its drawing, and its name in the catalogue.
var characters = []string{"fox", "cat", "frog", "bear", "owl", "rabbit", "chick", "octopus"}

func characterName(id string) string { return words.Say(words.Key("character." + id)) }

// portrait returns the name of a player's drawing, or "". A stored ID is trusted only if it is on the list.
func portrait(p match.Player) string {
	switch {
	case p.Computer:
		return "robot"
	case slices.Contains(characters, p.Person.Character):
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
				c := save.Person{Name: characterName(characters[i]), Character: characters[i]}
				return &ui.Card{
					Title: c.Name, Picture: func() app.UI { return ui.Art(c.Character) }, Chosen: c.Character == current.Character,
					OnPress: func() { s.Table.SetPerson(side, c) },
				}
			})),
			&ui.Button{Label: words.Say("character.none", words.Args{"mark": names.Mark(side)}), OnPress: func() {
				s.Table.SetPerson(side, save.Person{})
				browser.CloseDialog()
			}},
		)
	}
	title := words.Say("character.title", words.Args{"mark": names.Mark(side)})
	return &ui.Dialog{Title: title, Content: content, OnClose: func() { s.dressing = tictactoe.Empty }}
}
