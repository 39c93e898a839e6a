package huntview

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/engine/treasure"
)

// route draws some digs on a finished map, whose own digs were played, as a trail from its start.
func route(tiles []treasure.Tile, size int, played, digs []int, caption string) app.UI {
	point := func(square int) string { return strconv.Itoa(square%size) + " " + strconv.Itoa(square/size) }
	var trail, marks string
	var reached []int
	for square, tile := range tiles {
		var art string
		switch {
		case tile.Dug && !slices.Contains(played, square):
			reached, art = append(reached, square), `<circle r=".42"/>`
		case tile.Content == treasure.Treasure:
			art = `<use href="#art-treasure" x="-.9" y="-1" width="1.8" height="1.8"/>`
		case tile.Content == treasure.Bomb && slices.Contains(digs, square):
			art = `<use href="#art-bomb" x="-.8" y="-1" width="1.8" height="1.8"/>`
		default:
			continue
		}
		marks += `<g transform="translate(` + point(square) + `)">` + art + `</g>`
	}
	for _, square := range digs {
		// A dig is joined to the latest one beside it, so a detour shows as a branch.
		for i := len(reached) - 1; i >= 0; i-- {
			if across, down := reached[i]%size-square%size, reached[i]/size-square/size; across*across+down*down == 1 {
				trail += "M" + point(reached[i]) + "L" + point(square)
				break
			}
		}
		reached = append(reached, square)
	}
	side := strconv.Itoa(size + 1)
	return app.Div().Class("route").Body(
		app.Raw(`<svg viewBox="-1 -1 `+side+` `+side+`" aria-hidden="true"><path d="`+trail+`"/>`+marks+`</svg>`),
		app.Text(caption),
	)
}
