// Package board draws a square grid of any size for either game: cells in, an
// index out, with the keyboard and the labels. It knows no rule.
package board

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// TabStop selects the square that Tab reaches.
const TabStop = `[data-cell][tabindex="0"]`

// A Board is a grid of buttons with one tab stop.
type Board struct {
	app.Compo

	Label, Class string
	Size         int
	Cells        []Cell
	// Waiting is set while it is not the player's turn.
	Waiting bool
	// Numbered shows each square's index, and gives it in an alert on a press.
	Numbered bool
	// SecondTap has a finger choose a small square with one tap and play it with another, in place of sliding.
	SecondTap bool
	// Ghost names the drawing, if any, that a press would put on the square aimed at.
	Ghost string
	// Moment changes with each event in the game, which ends the wait for a second tap.
	Moment int
	// Overlay draws whatever lies over the squares.
	Overlay func() []app.UI
	// OnPress is called for closed squares too, so that the screen can say why nothing happens.
	OnPress func(index int)
	// OnPreview is called a frame before OnPress, to show the press through Preview. It reports whether it did.
	OnPreview func(index int) bool
	Preview   *Preview
	// OnPoint, if set, follows the pointer and the focus.
	OnPoint func(Pointed)
	// OnFlag, if set, is called for a right-click, a long press or the F key.
	OnFlag func(index int)
	// OnNote, if set, is called for the N key.
	OnNote func(index int)

	stop     int
	pressed  string
	language string
	touch    touch
	// aim is the square that a finger is on or has chosen, on a board of aimSize and at aimMoment.
	aim                Pointed
	aimSize, aimMoment int
	// byFinger is set while the board is played by touch, and not by a mouse or keys.
	byFinger bool
	drawn    [][]squareState
	mounted  map[int]*row
	ctx      app.Context
}

// Pointed is the square under the pointer or the focus, if On.
type Pointed struct {
	Index int
	On    bool
}

// OnInit connects the board to its Preview.
func (b *Board) OnInit() { b.Preview.board, b.mounted, b.language = b, map[int]*row{}, words.Tag() }

// OnMount keeps the context for the Preview.
func (b *Board) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	b.ctx = ctx
}

// OnUpdate forgets whatever does not fit the new cells or language.
func (b *Board) OnUpdate(app.Context) {
	if b.stop >= len(b.Cells) {
		b.stop = 0
	}
	if language := words.Tag(); language != b.language {
		b.language, b.pressed = language, ""
	}
	b.dropStaleAim()
}

// Render draws the board.
func (b *Board) Render() app.UI {
	grid := app.Div().Class("grid").Role("grid").Aria("label", b.Label).OnClick(b.click).OnKeyDown(b.keyDown).On("pointerdown", b.pointerDown)
	if b.OnPoint != nil {
		grid = grid.On("pointerover", b.hover)
	}
	if b.OnFlag != nil || b.slides() {
		grid = grid.OnContextMenu(b.contextMenu)
	}
	// A finger fires these events as it presses, and handling them would delay its mark.
	if !b.byFinger {
		grid = grid.On("focusin", b.focusIn).On("focusout", b.blur).On("pointerleave", b.hover)
	}
	return app.Div().Class("stage").Body(
		app.Div().Class("board", b.Class, ui.When(b.Waiting, "waiting"), ui.When(b.large(), "large"), ui.When(b.slides(), "slides")).DataSet("size", b.Size).Body(
			grid.Body(b.rows()...),
			app.Div().Class("overlay").Aria("hidden", true).Body(append(append([]app.UI{b.rulers()}, b.Overlay()...), b.sight())...),
		),
		&ui.Shortcuts{OnKey: b.keypad},
		app.If(b.Numbered, func() app.UI { return app.P().Class("square-number").Role("alert").Text(b.pressed) }),
	)
}

func (b *Board) click(ctx app.Context, event app.Event) {
	switch index, found := browser.CellOf(event); {
	case !found || b.endsTouch(event):
	case b.needsSecondTap(event, index):
		b.aimAt(Pointed{index, true})
	default:
		ui.Press(ctx, event, func() bool { return b.OnPreview(index) }, func() { b.press(index) })
	}
}

func (b *Board) press(index int) {
	b.aimAt(Pointed{})
	b.stop, b.pressed = index, ui.When(b.Numbered, words.Say("board.squareNumber", words.Args{"number": index}))
	if b.byFinger && b.OnPoint != nil {
		b.OnPoint(Pointed{index, b.Cells[index].Closed})
	}
	b.OnPress(index)
}

func (b *Board) focusIn(ctx app.Context, event app.Event) {
	if index, found := browser.CellOf(event); found {
		b.stop = index
	}
	b.point(ctx, event)
}

// A finger does not hover, and a redraw as it lands would hold up its press.
func (b *Board) hover(ctx app.Context, event app.Event) {
	if browser.ByTouch(event) {
		ctx.PreventUpdate()
		return
	}
	b.byFinger = false
	b.point(ctx, event)
}

func (b *Board) point(_ app.Context, event app.Event) {
	if b.OnPoint != nil {
		index, found := browser.CellOf(event)
		b.OnPoint(Pointed{index, found})
	}
}

func (b *Board) blur(app.Context, app.Event) {
	b.pressed = ""
	if b.OnPoint != nil {
		b.OnPoint(Pointed{})
	}
}
