// Package recordsview is the Records page: the player's games, and what they have won.
package recordsview

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// A Page lists the games, and then sums them up. A part with nothing to say is absent.
type Page struct {
	app.Compo

	Host  ui.Host
	Store *store.Store
	Today treasure.Date
	// LastShown is the score that the page offers to clear: that of the game that was last on show.
	LastShown score.Category
	Picture   func(game.Game) (app.UI, error)
	OnOpen    func(game.Game)

	// These are how many rows the player has asked for, beyond the first few.
	moreUnfinished, moreFinished, moreFriends int
	// summed is kept, as years of scores are slow to add up for each drawing.
	summed *summary
}

// Render draws the page.
func (p *Page) Render() app.UI {
	if p.summed == nil || p.summed.today != p.Today || p.summed.changes != p.Store.Changes() {
		p.summed = summarise(p.Store, p.Today)
	}
	all := p.summed
	games := column("game-list", p.unfinished(), p.finished())
	summary := column("summary", all.highlights(), p.matchScores(all), all.puzzleScores(), all.huntScores(), all.times(), all.parChart())
	clearing := p.clearing()
	if games == nil && summary == nil && clearing == nil {
		games = app.Div().Class("nothing-yet").Body(ui.Icon("records"), app.P().Text(words.Say("records.none")))
	}
	return ui.Page("records", words.Say("records.name"), inPlace(games), inPlace(summary), clearing)
}

// inPlace keeps the place of a part that is absent, so that what follows keeps the focus.
func inPlace(part app.UI) app.UI {
	if part == nil {
		return ui.Placeholder()
	}
	return part
}

// column is nil if all its parts are.
func column(class string, parts ...app.UI) app.UI {
	if !slices.ContainsFunc(parts, func(part app.UI) bool { return part != nil }) {
		return nil
	}
	return app.Div().Class(class).Body(parts...)
}

// list is a heading, a panel of rows and perhaps a button for more. It is nil without rows.
func list(id, title string, rows []app.UI, more app.UI) app.UI {
	if len(rows) == 0 {
		return nil
	}
	return ui.Section(title, app.Div().ID(id).Class("rows").Body(rows...), more)
}

// caption is a row's title, above its details.
func caption(title, details string) app.UI {
	return app.Span().Class("row-text").Body(app.Elem("b").Text(title), app.Span().Text(" "+details))
}
