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
	flagged bool
	// menu is set by contextmenu, which Safari on a Mac follows with a click if Ctrl is held.
	menu bool
}

func (b *Board) pointerDown(ctx app.Context, event app.Event) {
	byFinger := browser.ByTouch(event)
	if byFinger == b.byFinger {
		ctx.PreventUpdate()
	}
	b.touch, b.byFinger = touch{}, byFinger
	if index, found := browser.CellOf(event); found && byFinger && b.OnFlag != nil {
		browser.OnHold(longPress, func() {
			ctx.Dispatch(func(app.Context) {
				if !b.touch.flagged {
					b.flag(index)
				}
			})
		})
	}
}

func (b *Board) contextMenu(_ app.Context, event app.Event) {
	event.PreventDefault()
	b.touch.menu = true
	if index, found := browser.CellOf(event); found && !b.touch.flagged {
		b.flag(index)
	}
}

func (b *Board) flag(index int) {
	b.touch.flagged = b.byFinger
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
