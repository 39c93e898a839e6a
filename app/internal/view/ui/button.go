package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Style is how much attention a button asks for.
type Style string

// The styles.
const (
	Tonal Style = ""
	// Filled is for the likely next step. A screen has at most one.
	Filled Style = "filled"
	// Quiet is an icon beside a label, with no box.
	Quiet Style = "quiet"
	// IconOnly keeps the label for screen readers and tooltips.
	IconOnly Style = "icon-only"
)

// A Button is a labelled button with an optional icon.
type Button struct {
	app.Compo

	// ID lets the loader replay a press that came before Go was ready.
	ID, Label, Icon string
	// Art names a drawing, to show in place of an icon.
	Art      string
	Style    Style
	Disabled bool
	// A Switch stays On after a press, until the next.
	Switch, On bool
	// Single takes a double tap for one press, where the second would undo the first.
	Single bool
	// OpensDialog also tells the loader that an early press can harm no game.
	OpensDialog bool
	// OpensBoard tells it that later presses would be for a board that is not yet on show.
	OpensBoard bool
	// Preview, if set, draws the main effect of a press a frame early: see [Press].
	Preview func() bool
	OnPress func()
}

// Render draws the button.
func (b *Button) Render() app.UI {
	button := app.Button().Type("button").ID(b.ID).Class("button", string(b.Style)).Disabled(b.Disabled).
		Aria("haspopup", When(b.OpensDialog, "dialog")).DataSet("opens-board", When(b.OpensBoard, "true")).OnClick(b.press)
	if b.Single {
		button = button.DataSet("single", true)
	}
	if b.Switch {
		button = button.Aria("pressed", b.On)
	}
	if b.Style == IconOnly {
		return button.Aria("label", b.Label).Title(b.Label).Body(Icon(b.Icon))
	}
	return button.Body(
		app.If(b.Icon != "", func() app.UI { return Icon(b.Icon) }),
		app.If(b.Art != "", func() app.UI { return Art(b.Art) }),
		app.Span().Text(b.Label),
	)
}

func (b *Button) press(ctx app.Context, click app.Event) { Press(ctx, click, b.Preview, b.OnPress) }
