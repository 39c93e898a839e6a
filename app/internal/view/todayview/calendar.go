package todayview

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/app/internal/view/maptile"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// A calendar shows how each day of a month has gone. Its days are one tab stop.
type calendar struct {
	app.Compo

	Host          ui.Host
	Log           score.DailyLog
	Today, Picked treasure.Date
	OnPick        func(treasure.Date)

	// moved is the day that the player has moved to. Until then it is 0, and the calendar follows Today.
	moved treasure.Date
}

// stop returns the day that has the tab stop, whose month is on show.
func (c *calendar) stop() treasure.Date { return min(cmp.Or(c.moved, c.Today), c.Today) }

func (c *calendar) moveTo(date treasure.Date) {
	if date.Valid() {
		c.moved = date
	}
}

func (c *calendar) Render() app.UI {
	return app.Elem("section").ID("calendar").Aria("label", words.Say("calendar.title")).Body(
		app.Div().Class("month-name").Body(
			app.Elem("h3").ID("month-name").Aria("live", "polite").Text(words.Date(c.stop(), words.MonthAndYear)),
			&ui.Button{ID: "month-before", Label: words.Say("button.monthBefore"), Icon: "left", Style: ui.IconOnly, OnPress: func() { c.turn(-1) }},
			&ui.Button{
				ID: "month-after", Label: words.Say("button.monthAfter"), Icon: "right", Style: ui.IconOnly,
				Disabled: c.showsThisMonth(), OnPress: func() { c.turn(1) },
			},
		),
		app.Div().Class("month").Role("group").Aria("labelledby", "month-name").OnKeyDown(c.keyDown).Body(c.days()...),
		app.P().Class("small-print").Text(words.Say("calendar.about")),
	)
}

func (c *calendar) showsThisMonth() bool { return c.stop() >= firstOfMonth(c.Today) }

func (c *calendar) turn(months int) {
	if c.moveTo(addMonths(c.stop(), months)); c.showsThisMonth() {
		browser.Focus("#month-before") // The other button is about to be disabled.
	}
}

func (c *calendar) keyDown(_ app.Context, event app.Event) {
	if to, moves := step(c.stop(), browser.KeyOf(event).Chord(), browser.FirstWeekday(), words.Say("language.direction") == "rtl"); moves {
		event.PreventDefault()
		c.moveTo(min(to, c.Today))
		c.Host.AfterRedraw(func() { browser.Focus(`.month [tabindex="0"]`) })
	}
}

func (c *calendar) days() (cells []app.UI) {
	plain := func(class, text string) {
		cells = append(cells, app.Span().Class(class).Aria("hidden", true).Text(text))
	}
	first := firstOfMonth(c.stop())
	lead := column(first, browser.FirstWeekday())
	for i := range week {
		plain("weekday", words.Date(first.Add(i-lead), words.Weekday))
	}
	for range lead {
		plain("", "")
	}
	for date, next := first, addMonths(first, 1); date < next; date = date.Add(1) {
		cells = append(cells, &day{
			Date: date, Standing: c.Log.Day(date), Today: c.Today, Picked: date == c.Picked, Stop: date == c.stop(),
			OnPress: func() { c.moveTo(date); c.OnPick(date) },
		})
	}
	return cells
}

// A day on which nothing was played is just its number: nobody is told that they missed it.
type day struct {
	app.Compo

	Date, Today  treasure.Date
	Standing     score.Standing
	Picked, Stop bool
	OnPress      func()
}

func (d *day) Render() app.UI {
	tabIndex := -1
	if d.Stop {
		tabIndex = 0
	}
	return app.Button().Type("button").Class(maptile.Class(d.Standing), ui.When(d.Picked, "picked")).DataSet("date", d.Date.String()).
		Aria("label", words.Notes(words.Date(d.Date, words.Full), maptile.Words(d.Standing))).Aria("current", ui.When(d.Date == d.Today, "date")).
		Disabled(d.Date > d.Today).TabIndex(tabIndex).OnClick(d.press).Body(
		app.Span().Text(d.Date.Time().Day()),
		app.If(d.Standing != score.Unplayed, func() app.UI { return maptile.Stamp(d.Standing) }),
	)
}

func (d *day) press(app.Context, app.Event) { d.OnPress() }
