package settingsview

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// Room lets the player back up, and then free the games before a date.
type Room struct {
	app.Compo
	Host  ui.Host
	Store *store.Store

	// before is 0 while the field holds no date.
	before   treasure.Date
	backedUp bool
	freed    *int
}

// OnInit suggests keeping the last year's games.
func (r *Room) OnInit() { r.before = browser.Today().Add(-365) }

// OnMount fills the field once. go-app would write over a date that is half typed.
func (r *Room) OnMount(app.Context) {
	browser.SetFieldValue(r.JSValue().Call("querySelector", "#free-before"), r.before.String())
}

// Render draws the steps.
func (r *Room) Render() app.UI {
	first, second := ui.Filled, ui.Tonal
	if r.backedUp {
		first, second = second, first
	}
	return app.Div().Class("dialog-body room").Body(
		app.P().Text(words.Say("room.about")),
		app.Elem("label").Class("field").Body(
			app.Span().Text(words.Say("room.before")),
			app.Input().Type("date").ID("free-before").Max(browser.Today().String()).OnInput(r.choose),
		),
		app.Div().Class("buttons").Body(
			&ui.Button{Label: words.Say("button.backUp"), Icon: "download", Style: first, OnPress: r.backUp},
			&ui.Button{Label: words.Say("button.free"), Style: second, Disabled: !r.backedUp || r.before == 0, OnPress: r.free},
		),
		app.Div().ID("room-report").Aria("live", "polite").Body(app.If(r.freed != nil, func() app.UI {
			return app.P().Class("report").Text(words.Say("room.freed", words.Args{"games": *r.freed}))
		})),
	)
}

func (r *Room) choose(_ app.Context, event app.Event) {
	r.before, r.freed = 0, nil
	if date, err := treasure.ParseDate(browser.FieldValue(event)); err == nil && date <= browser.Today() {
		r.before = date
	}
}

func (r *Room) backUp() {
	backUp(r.Store)
	r.backedUp = true
}

func (r *Room) free() {
	if r.freed != nil {
		return // A second press would report that nothing was freed.
	}
	year, month, day := r.before.Time().Date()
	r.freed = new(r.Store.Free(time.Date(year, month, day, 0, 0, 0, 0, browser.Local(r.before.Time()).Location())))
}
