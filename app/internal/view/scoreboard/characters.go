package scoreboard

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/play/table"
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

// levelFaces has a drawing for each of the computer's levels.
var levelFaces = map[game.Opponent]string{"beginner": "chick", "easy": "rabbit", "medium": "cat", "hard": "owl", "expert": "robot"}

// LevelFace returns the name of the computer's drawing at a level.
func LevelFace(level game.Opponent) string { return levelFaces[level] }

// portrait returns the name of a player's drawing, or of an empty face. A stored ID is trusted only if it is on the list.
func (s Scoreboard) portrait(p table.Player) string {
	switch {
	case p.Holder == session.Computer:
		return LevelFace(s.Table.Game().Vs)
	case slices.Contains(characters, p.Person.Character):
		return p.Person.Character
	}
	return "face"
}

func (s Scoreboard) characterPicker(side tictactoe.Mark) *ui.Dialog {
	content := func() app.UI {
		current := s.Table.Player(side).Person
		return app.Div().Class("dialog-body").Body(
			app.Div().Class("characters").Body(app.Range(characters).Slice(func(i int) app.UI {
				id := characters[i]
				return &ui.Card{
					Title: characterName(id), Picture: func() app.UI { return ui.Art(id) }, Chosen: id == current.Character,
					OnPress: func() { s.Table.SetCharacter(side, id, characterName) },
				}
			})),
			&ui.Button{Label: words.Say("character.none", words.Args{"name": s.plainName(side)}), OnPress: func() {
				s.Table.SetCharacter(side, "", characterName)
				browser.CloseDialog()
			}},
		)
	}
	return &ui.Dialog{Title: words.Say("character.title", words.Args{"mark": names.Mark(side)}), Content: content}
}

// plainName returns what the person who plays side is called without a character.
func (s Scoreboard) plainName(side tictactoe.Mark) string {
	if person := s.Table.Player(side).Person; person.Shown() != "" && person.Name != characterName(person.Character) {
		return person.Shown()
	}
	return names.DefaultPlayer(side)
}
