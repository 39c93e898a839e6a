package huntview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/board"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// Help draws the rules of the hunt, with a picture.
func Help() app.UI {
	dug := map[int]treasure.Content{0: treasure.Tree, 4: treasure.Treasure, 5: treasure.Tree, 6: treasure.Bomb}
	cells := make([]board.Cell, 9)
	for i := range cells {
		cells[i] = cell(treasure.Tile{Content: dug[i], Dug: dug[i] != treasure.Hidden})
	}
	return app.Section().Class("rules map").Body(
		board.Picture(3, cells),
		app.H3().Text("Classic Treasure Hunt"),
		ui.Paragraphs([]string{
			"One square hides the treasure, and another hides a bomb. Press a square to dig.",
			"Find the treasure to win. The bomb ends the hunt. Every other square is a tree, and costs one of your five guesses.",
		}),
	)
}
