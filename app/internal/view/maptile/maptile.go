// Package maptile shows a map of Treasure Hunt before it is opened: a picture of
// its kind, and how it has gone. It makes no map, so it is quick and gives nothing away.
package maptile

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// scenes has for each size how much of the sea the island takes, in hundredths, and what stands on it, row by row.
var scenes = map[treasure.Mode]struct {
	width int
	rows  []string
}{
	treasure.Classic: {80, []string{"???", "???", "???"}},
	treasure.Small:   {52, []string{"$"}},
	treasure.Medium:  {70, []string{"T.", ".$"}},
	treasure.Large:   {82, []string{"T*", "T$"}},
	treasure.Expert:  {82, []string{"*T*", "T$T", "*T*"}},
}

var symbols = map[rune]treasure.Content{'?': treasure.Hidden, 'T': treasure.Tree, '$': treasure.Treasure, '*': treasure.Bomb}

// Picture draws an island that is larger and more crowded for a harder mode.
func Picture(mode treasure.Mode) app.UI {
	scene := scenes[mode.Size()]
	var svg strings.Builder
	place := func(name string, x, y, width int) {
		side := strconv.Itoa(width)
		svg.WriteString(`<use class="art-` + name + `" href="#art-` + name + `" x="` + strconv.Itoa(x) + `" y="` + strconv.Itoa(y) +
			`" width="` + side + `" height="` + side + `"/>`)
	}
	shore := (100 - scene.width) / 2
	place("island", shore, shore, scene.width)
	const inland = 4
	step := (scene.width - 2*inland) / len(scene.rows)
	for y, row := range scene.rows {
		for x, letter := range row {
			left, top := shore+inland+x*step, shore+inland+y*step
			if letter == '$' { // Gold does not show on grass.
				svg.WriteString(`<circle fill="#fff" cx="` + strconv.Itoa(left+step/2) + `" cy="` + strconv.Itoa(top+step/2) + `" r="` + strconv.Itoa(step/2+1) + `"/>`)
			}
			if content, found := symbols[letter]; found {
				place(content.String(), left, top, step)
			}
		}
	}
	return app.Raw(`<svg class="picture map-tile" viewBox="0 0 100 100" aria-hidden="true">` + svg.String() + `</svg>`)
}

// Each standing has an icon and words, and so is never told by its colour alone.
var looks = [...]struct {
	class, icon string
	says        words.Key
}{
	score.Lost:      {"lost", "close", "calendar.lost"},
	score.Begun:     {"begun", "spade", "calendar.begun"},
	score.WonLate:   {"late", "clock", "calendar.late"},
	score.WonInTime: {"won", "check", "calendar.won"},
}

// Class names the colours of a standing.
func Class(standing score.Standing) string {
	return ui.When(standing != score.Unplayed, "standing-"+looks[standing].class)
}

// Stamp draws a standing as a disc, which is empty for an unplayed map. Whatever holds it gives the Words.
func Stamp(standing score.Standing) app.UI {
	return app.Span().Class("stamp", Class(standing)).Body(app.If(standing != score.Unplayed, func() app.UI { return ui.Icon(looks[standing].icon) }))
}

// Words returns "Won", "Lost" and so on, or "" for an unplayed map.
func Words(standing score.Standing) string {
	if standing == score.Unplayed {
		return ""
	}
	return words.Say(looks[standing].says)
}
