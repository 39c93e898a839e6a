package huntview

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/hunt"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// In drawings a square is ten units wide.
const unit = 10

func drawing(class string, size int, content string) app.UI {
	side := strconv.Itoa(size * unit)
	return app.Raw(`<svg class="` + class + `" viewBox="0 0 ` + side + " " + side + `" aria-hidden="true">` + content + `</svg>`)
}

// scenery returns the SVG of the island with the trail dug so far and, after a win, of the route to the treasure.
func scenery(view *treasure.View, digs []int) (land, route string) {
	land = `<use href="#art-island"/>`
	walks := hunt.Trail(view, digs)
	if len(walks) == 0 {
		return land, ""
	}
	var trail string
	for _, walk := range walks {
		trail += line(walk[len(walk)-2:], view.Size)
	}
	if view.Outcome == treasure.Won {
		walk := walks[len(walks)-1]
		route = `<path class="trail-route" d="` + line(walk, view.Size) + `"/><path class="trail-start" d="` + line(walk[:1], view.Size) + `h0"/>`
	}
	return land + `<path class="trail" d="` + trail + `"/>`, route
}

// line returns path data that runs through the middles of some squares.
func line(squares []int, size int) string {
	data := "M"
	for _, square := range squares {
		data += " " + strconv.Itoa(square%size*unit+unit/2) + " " + strconv.Itoa(square/size*unit+unit/2)
	}
	return data
}
