package huntview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/board"
	"github.com/ninesquares/ninesquares/app/internal/hunt"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// Help draws the rules of a mode, with a picture.
func Help(mode treasure.Mode) app.UI {
	if mode == treasure.Classic {
		return ui.Rules(picture(mode), "Classic Treasure Hunt", []string{
			"One square hides the treasure, and another hides a bomb. Press a square to dig.",
			"Find the treasure to win. The bomb ends the hunt. Every other square is a tree, and costs one of your five guesses.",
		})
	}
	rules := []string{
		"Dig a path to the treasure, always above, below or beside a tree. Each tree costs a guess, and a bomb ends the hunt.",
		"A tree's gold circle counts its steps to the treasure, with no diagonals and straight over any bombs. Its square badge counts the bombs among the eight squares around it.",
		"You never need luck. Par is how many digs careful reasoning takes, and Hint shows you its next step.",
		"To flag a square as a bomb, hold it, right-click it, press F, or switch on Flag.",
	}
	if mode == treasure.Daily {
		rules = append(rules, "Your first try at each day's map counts. Win it on its day to keep your streak going.")
	}
	return ui.Rules(app.Div().Body(picture(treasure.Small), legend()), hunt.ModeName(mode), rules)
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
	view := game.View()
	cells := make([]board.Cell, len(view.Tiles))
	for i, tile := range view.Tiles {
		if cells[i] = cell(tile); !tile.Dug && tile.Content == treasure.Tree {
			cells[i] = board.Cell{}
		}
		cells[i].Class = "map " + ui.When(tile.Dug, "soil")
	}
	return board.Picture(view.Size, cells)
}
