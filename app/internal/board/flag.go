package board

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
)

const longPress = 450 * time.Millisecond

// A touch follows one finger on the board. An iPhone sends no event for a long
// press, so a timer finds it; Android sends contextmenu too, before or after that.
type touch struct {
	number        int
	down, flagged bool
	// menu is set by contextmenu, which Safari on a Mac follows with a click if Ctrl is held.
	menu bool
}

func (b *Board) hearFlags(grid app.HTMLDiv) app.HTMLDiv {
	return grid.OnContextMenu(b.contextMenu).On("pointerdown", b.pointerDown).On("pointerup", b.pointerUp).On("pointercancel", b.pointerUp)
}

func (b *Board) pointerDown(ctx app.Context, event app.Event) {
	ctx.PreventUpdate()
	b.touch = touch{number: b.touch.number + 1}
	if index, found := browser.CellOf(event); found && browser.ByTouch(event) {
		b.touch.down = true
		held := b.touch
		ctx.After(longPress, func(ctx app.Context) {
			if b.touch == held {
				b.flag(index)
			} else {
				ctx.PreventUpdate()
			}
		})
	}
}

func (b *Board) pointerUp(ctx app.Context, _ app.Event) {
	ctx.PreventUpdate()
	b.touch.down = false
}

func (b *Board) contextMenu(_ app.Context, event app.Event) {
	event.PreventDefault()
	b.touch.menu = true
	if index, found := browser.CellOf(event); found && !b.touch.flagged {
		b.flag(index)
	}
}

func (b *Board) flag(index int) {
	b.touch.flagged = b.touch.down
	if b.OnFlag != nil {
		b.OnFlag(index)
	}
}

// endsLongPress reports whether a click is only the end of the press that flagged.
func (b *Board) endsLongPress(event app.Event) bool {
	flagged := b.touch.flagged || b.touch.menu
	b.touch.flagged, b.touch.menu = false, false
	return flagged && browser.ByPointer(event)
}
