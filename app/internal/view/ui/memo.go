package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

// A Part is a piece of the page that draws itself from its own value alone.
// Its handlers are for presses, and Draw must only pass them on.
type Part[Handlers any] interface {
	comparable
	Draw(on Handlers) app.UI
}

// Memo draws a part again only when its value or the language differs. Draw is a method of that value and
// not a closure, so it has nothing else to read. The first handlers are kept for as long as the part is on show.
func Memo[P Part[Handlers], Handlers any](part P, on Handlers) app.UI {
	return &memo[P, Handlers]{Part: part, Language: words.Tag(), on: on}
}

type memo[P Part[Handlers], Handlers any] struct {
	app.Compo

	Part     P
	Language string

	on Handlers
}

func (m *memo[P, Handlers]) Render() app.UI { return m.Part.Draw(m.on) }
