package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Art paints one of the page's SVG symbols. It is decoration: whatever holds it gives the words.
// The name goes into markup, so it must come from the program and never from a player.
func Art(name string) app.UI {
	return app.Raw(`<svg class="art art-` + name + `" aria-hidden="true"><use href="#art-` + name + `"></use></svg>`)
}

// Icon paints one of the page's line icons.
func Icon(name string) app.UI {
	return app.Raw(`<svg class="icon" aria-hidden="true"><use href="#icon-` + name + `"></use></svg>`)
}

// Confetti is a short celebration, all of it in CSS.
func Confetti() app.UI {
	const pieces = `<i></i><i></i><i></i><i></i><i></i><i></i>`
	return app.Raw(`<div class="confetti" aria-hidden="true">` + pieces + pieces + pieces + pieces + `</div>`)
}

// Bar is one bar of a chart, as long as value is of most.
func Bar(value, most int) app.UI {
	return app.Raw(`<svg class="chart-bar" aria-hidden="true"><rect rx="4" height="100%" width="` + strconv.Itoa(100*value/most) + `%"/></svg>`)
}
