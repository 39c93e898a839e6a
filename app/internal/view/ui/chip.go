package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// A Chip says what is being played, and opens the sheet that changes it. The style sheet lays it in the top bar.
type Chip struct {
	app.Compo

	// Label is on the chip, and Title heads the sheet.
	Label, Title string
	// Detail, if set, draws something after the Label.
	Detail func() app.UI
	// Content is called only while the sheet is open. To close the sheet, call browser.CloseDialog.
	Content func() app.UI
	// OnOpen, if set, is called before the sheet is first drawn.
	OnOpen func()

	open bool
}

// Render draws the chip, and the sheet if it is open.
func (c *Chip) Render() app.UI {
	return app.Div().Class("chip").Body(
		app.Button().Type("button").ID("setup").Aria("haspopup", "dialog").OnClick(c.show).Body(app.Span().Text(c.Label), app.If(c.Detail != nil, c.Detail), Icon("down")),
		app.If(c.open, func() app.UI {
			return &Dialog{Name: "setup", Title: c.Title, Content: c.Content, OnClose: func() { c.open = false }}
		}),
	)
}

func (c *Chip) show(app.Context, app.Event) {
	if c.OnOpen != nil {
		c.OnOpen()
	}
	c.open = true
}
