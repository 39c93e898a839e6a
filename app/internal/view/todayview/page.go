// Package todayview is the Today page: the streak, the day's maps and puzzles, and games that wait for the player.
package todayview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// A Page is what there is to play today.
type Page struct {
	app.Compo

	Host  ui.Host
	Store *store.Store
	Today treasure.Date
}

// Render draws the page.
func (p *Page) Render() app.UI {
	return ui.Page("today", words.Say("today.name"), app.P().ID("streak").Text(p.Store.DailyLog().Streak(p.Today).Days))
}
