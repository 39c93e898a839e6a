package huntview

import (
	"math/rand/v2"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/hunt"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// In drawings a square is ten units wide.
const unit = 10

func drawing(class string, size int, content string) app.UI {
	side := strconv.Itoa(size * unit)
	return app.Raw(`<svg class="` + class + `" viewBox="0 0 ` + side + " " + side + `" aria-hidden="true">` + content + `</svg>`)
}

// A scene is how a map's island looks: one of eight shores, in one of four seasons.
type scene int

const shores, seasons = 8, 4

func sceneOf(setup game.Setup) scene {
	if setup.Mode == treasure.Classic {
		return 0
	}
	return scene(rand.NewPCG(uint64(setup.Seed), uint64(len(setup.Mode))).Uint64() % (shores * seasons))
}

func (s scene) season() string {
	return [seasons]string{"summer", "spring", "autumn", "winter"}[s/shores]
}

// island returns the SVG of the one drawing, turned and perhaps mirrored.
func (s scene) island(size int) string {
	middle := strconv.Itoa(size * unit / 2)
	turn := "rotate(" + strconv.Itoa(int(s%4*90)) + " " + middle + " " + middle + ")" + ui.When(s%shores >= 4, " matrix(0 1 1 0 0 0)")
	return `<use href="#art-island" transform="` + turn + `"/>`
}

// route returns the SVG of the shortest way along a won hunt's digs.
func route(view *treasure.View, digs []int) string {
	walks := hunt.Trail(view, digs)
	walk := walks[len(walks)-1]
	return `<path class="trail-route" d="` + line(walk, view.Size) + `"/><path class="trail-start" d="` + line(walk[:1], view.Size) + `h0"/>`
}

// line returns path data that runs through the middles of some squares.
func line(squares []int, size int) string {
	data := "M"
	for _, square := range squares {
		data += " " + strconv.Itoa(square%size*unit+unit/2) + " " + strconv.Itoa(square/size*unit+unit/2)
	}
	return data
}
