package matchview

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/play/match"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// Each character's ID names its drawing, and its name in the catalogue.
var characters = []string{"fox", "cat", "frog", "bear", "owl", "rabbit", "chick", "octopus"}

// characterName returns "" for no character.
func characterName(id string) string {
	if !slices.Contains(characters, id) {
		return ""
	}
	return words.Say(words.Key("character." + id))
}

// portrait returns the name of a player's drawing, or "". A stored ID is trusted only if it is on the list.
func portrait(p match.Player) string {
	switch {
	case p.Holder == session.Computer:
		return "robot"
	case slices.Contains(characters, p.Person.Character):
		return p.Person.Character
	}
	return ""
}

func (s *Screen) characterPicker(side tictactoe.Mark) app.UI {
	content := func() app.UI {
		current := s.Match.Player(side).Person
		return app.Div().Class("dialog-body").Body(
			app.Div().Class("characters").Body(app.Range(characters).Slice(func(i int) app.UI {
				id := characters[i]
				return &ui.Card{
					Title: characterName(id), Picture: func() app.UI { return ui.Art(id) }, Chosen: id == current.Character,
					OnPress: func() { s.Match.SetCharacter(side, id, characterName) },
				}
			})),
			&ui.Button{Label: words.Say("character.none", words.Args{"name": s.plainName(side)}), OnPress: func() {
				s.Match.SetCharacter(side, "", characterName)
				browser.CloseDialog()
			}},
		)
	}
	return s.newDialog(words.Say("character.title", words.Args{"mark": names.Mark(side)}), content)
}

// plainName returns what the person who plays side is called without a character.
func (s *Screen) plainName(side tictactoe.Mark) string {
	if person := s.Match.Player(side).Person; person.Shown() != "" && person.Name != characterName(person.Character) {
		return person.Shown()
	}
	return names.DefaultPlayer(side)
}
