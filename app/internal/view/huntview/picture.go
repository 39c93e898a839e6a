package huntview

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/hunt"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// example shows the guided map with its numbers, beside the bomb and the treasure that they count.
func example() app.UI {
	g := treasure.Guided()
	digs := []int{1, 5, 6, 7, 11}
	for _, square := range digs {
		g, _ = g.Dig(treasure.Square(square))
	}
	return mapPicture(g.View(), digs, 0, true)
}

// Picture draws a saved hunt as it stands.
func Picture(saved game.Game) (app.UI, error) {
	view, err := hunt.ViewOf(saved)
	if err != nil {
		return nil, err
	}
	return mapPicture(view, saved.Moves, sceneOf(saved.Setup), false), nil
}

func mapPicture(view treasure.View, digs []int, scene scene, numbered bool) app.UI {
	content := scene.island(view.Size)
	for i, tile := range view.Tiles {
		var parts string
		switch {
		case numbered && tile.Steps > 0:
			parts = tileShape + `<text x="3.9" y="8">` + strconv.Itoa(tile.Bombs) +
				`</text><rect x="5.6" y=".5" width="3.9" height="3.9" rx="1.2"/><text x="7.6" y="3.6">` + strconv.Itoa(tile.Steps) + `</text>`
		case tile.Steps > 0:
			parts = tileShape
		case tile.Dug, numbered && tile.Content == treasure.Bomb:
			parts = symbol(tile.Content)
		case !view.HasClues():
			parts = symbol(treasure.Hidden)
		}
		if parts != "" {
			content += `<g class="` + cell(tile).Class + `" transform="translate(` + strconv.Itoa(i%view.Size*unit) + " " + strconv.Itoa(i/view.Size*unit) + `)">` + parts + `</g>`
		}
	}
	if view.Outcome == treasure.Won && view.HasClues() && !numbered {
		content += route(&view, digs)
	}
	return drawing("picture island "+scene.season(), view.Size, content)
}

const tileShape = `<rect x=".5" y=".5" width="9" height="9" rx="1.6"/>`

func symbol(content treasure.Content) string {
	return `<use class="art-` + content.String() + `" href="#art-` + content.String() + `" x=".5" y=".5" width="9" height="9"/>`
}
