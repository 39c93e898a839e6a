package huntview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/board"
	"github.com/ninesquares/ninesquares/app/internal/names"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// Help draws the rules of a mode, with a picture.
func Help(mode treasure.Mode) app.UI {
	if mode == treasure.Classic {
		return ui.Rules(picture(mode), words.Say("rules.classic.title"), []string{
			words.Say("rules.classic.dig"),
			words.Say("rules.classic.win"),
		})
	}
	rules := []string{
		words.Say("rules.clues.dig"),
		words.Say("rules.clues.numbers"),
		words.Say("rules.clues.par"),
		words.Say("rules.clues.flag"),
	}
	if mode.Daily() {
		rules = append(rules, words.Say("rules.daily"))
	}
	return ui.Rules(app.Div().Body(picture(treasure.Small), legend()), names.Mode(mode), rules)
}

// picture shows a finished map of a mode.
func picture(mode treasure.Mode) app.UI {
	const seed = 2020_01_04 // Any seed would do that is also a date.
	game, _ := treasure.New(mode, seed)
	for next := treasure.Square(0); game.Outcome() == treasure.Playing; next++ {
		if hint, found := game.Hint(); found {
			next = hint.Square
		}
		game, _ = game.Dig(next)
	}
	return mapPicture(game.View())
}

// Picture draws a saved hunt as it stands.
func Picture(saved save.Game) (app.UI, error) {
	game, err := saved.Hunt()
	if err != nil {
		return nil, err
	}
	return mapPicture(game.View()), nil
}

func mapPicture(view treasure.View) app.UI {
	cells := make([]board.Cell, len(view.Tiles))
	for i, tile := range view.Tiles {
		if cells[i] = cell(tile); !tile.Dug && (tile.Content == treasure.Tree || tile.Content == treasure.Hidden) {
			cells[i] = board.Cell{}
		}
		cells[i].Class = "map " + ui.When(tile.Dug, "soil")
	}
	return board.Picture(view.Size, cells)
}
