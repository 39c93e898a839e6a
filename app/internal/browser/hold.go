package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// onHold is what the latest finger to land is being timed for.
var onHold struct {
	f        func()
	callback app.Func
}

// OnHold calls f after d, unless the finger that has just landed lifts or scrolls
// first. The browser itself cancels the timer, so a lift costs no call into Go.
func OnHold(d time.Duration, f func()) {
	onHold.f = f
	if onHold.callback == nil {
		onHold.callback = callback(func(app.Value) { onHold.f() })
	}
	window := app.Window()
	atLift(window.Get("clearTimeout").Call("bind", window, window.Call("setTimeout", onHold.callback, d.Milliseconds())))
}
