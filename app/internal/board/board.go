// Package board draws a square grid of any size for either game: cells in, an
// index out, with the keyboard and the labels. It knows no rule.
package board

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/ui"
)

// TabStop selects the square that Tab reaches.
const TabStop = `[data-cell][tabindex="0"]`

// A Board is a grid of buttons with one tab stop.
type Board struct {
	app.Compo

	Label, Class string
	Size         int
	Cells        []Cell
	// Numbered shows each square's index, and gives it in an alert on a press.
	Numbered bool
	// Overlay draws whatever lies over the squares.
	Overlay func() []app.UI
	// OnPress is called for closed squares too, so that the screen can say why nothing happens.
	OnPress func(index int)

	stop    int
	pressed string
}

// Place returns where a square lies, in words.
func Place(index, size int) string {
	return "row " + strconv.Itoa(index/size+1) + ", column " + strconv.Itoa(index%size+1)
}

// Render draws the board.
func (b *Board) Render() app.UI {
	if b.stop >= len(b.Cells) {
		b.stop = 0
	}
	return app.Div().Class("stage").Body(
		app.Div().Class("board", b.Class).DataSet("size", b.Size).Body(
			app.Div().Class("grid").Role("grid").Aria("label", b.Label).
				OnClick(b.click).OnKeyDown(b.keyDown).On("focusin", b.focusIn).Body(b.rows()...),
			app.Div().Class("overlay").Aria("hidden", true).Body(b.Overlay()...),
		),
		app.If(b.Numbered, func() app.UI { return app.P().Class("square-number").Role("alert").Text(b.pressed) }),
	)
}

func (b *Board) rows() []app.UI {
	rows := make([]app.UI, b.Size)
	for row := range rows {
		squares := make([]app.UI, b.Size)
		for column := range squares {
			index := row*b.Size + column
			squares[column] = &square{State: squareState{b.Cells[index], index, b.Size, index == b.stop, b.Numbered}}
		}
		rows[row] = app.Div().Role("row").Body(squares...)
	}
	return rows
}

func (b *Board) click(_ app.Context, event app.Event) {
	if index, found := browser.CellOf(event); found {
		b.stop, b.pressed = index, ui.When(b.Numbered, "Square "+strconv.Itoa(index))
		b.OnPress(index)
	}
}

func (b *Board) focusIn(_ app.Context, event app.Event) {
	if index, found := browser.CellOf(event); found {
		b.stop = index
	}
}

func (b *Board) keyDown(_ app.Context, event app.Event) {
	if next, moves := step(b.stop, b.Size, browser.KeyOf(event)); moves {
		event.PreventDefault()
		b.stop = next
		browser.Focus(selector(next))
	}
}

func selector(index int) string { return `[data-cell="` + strconv.Itoa(index) + `"]` }
