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
	// over is set once the finger has flagged, played or been joined by another, and can do no more.
	over bool
	// aiming is set once it has stayed or slid, and slid only for the latter.
	aiming, slid bool
	// menu is set by a contextmenu that a click may follow: a finger's, or in Safari on a Mac, one with Ctrl held.
	// A right click must not set it, as WebKit sends no pointerdown for the press after.
	menu bool
}

func (b *Board) pointerDown(ctx app.Context, event app.Event) {
	byFinger := browser.ByTouch(event)
	if byFinger == b.byFinger {
		ctx.PreventUpdate()
	}
	b.touch, b.byFinger = touch{over: byFinger && !browser.FirstFinger(event)}, byFinger
	switch index, found := browser.CellOf(event); {
	case !found || !byFinger || b.touch.over:
	case b.slides():
		b.follow(event, index)
	default:
		b.flagAfter(longPress, index)
	}
}

func (b *Board) flagAfter(d time.Duration, index int) {
	if b.OnFlag != nil {
		browser.OnHold(d, func() { b.ctx.Dispatch(func(app.Context) { b.flag(index) }) })
	}
}

func (b *Board) contextMenu(_ app.Context, event app.Event) {
	// With nothing to flag, only a finger that is aiming has to be kept from the browser's menu.
	if b.OnFlag == nil && !b.byFinger {
		return
	}
	event.PreventDefault()
	b.touch.menu = b.byFinger || browser.WithCtrl(event)
	if index, found := browser.CellOf(event); found {
		b.flag(index)
	}
}

func (b *Board) flag(index int) {
	if b.OnFlag != nil && !b.touch.over && !b.touch.slid {
		b.touch.over = b.byFinger
		b.aimAt(Pointed{})
		b.OnFlag(index)
	}
}

// endsTouch reports whether a click is only the end of a press that has already flagged or played.
func (b *Board) endsTouch(event app.Event) bool {
	spent := b.touch.over || b.touch.menu
	b.touch = touch{}
	return spent && browser.ByPointer(event)
}
