package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// paintLimit is for a tab that is out of sight, and so paints nothing.
const paintLimit = 200 * time.Millisecond

// unpainted is the work that waits for the next paint.
var unpainted struct {
	work  []func()
	limit *time.Timer
}

// AfterPaint calls f once the frame of a press is painted, or sooner if the player does something else, or leaves.
func AfterPaint(f func()) {
	if !AwaitingPaint() {
		unpainted.limit = time.AfterFunc(paintLimit, finishWork)
	}
	unpainted.work = append(unpainted.work, f)
}

// AwaitingPaint reports whether AfterPaint has anything left to call.
func AwaitingPaint() bool { return unpainted.work != nil }

func finishWork() {
	work := unpainted.work
	unpainted.work = nil
	if work != nil {
		unpainted.limit.Stop()
	}
	for _, f := range work {
		f()
	}
}

// FollowFrames gets go-app's redraw into the first frame after a press, and runs AfterPaint's work after it.
//
// go-app redraws on a timer, and Chromium holds timers back until it has painted
// a frame for the press. But any call into Go runs the timers that are due, so
// a call at the start of that frame is enough.
func FollowFrames() {
	window := app.Window()
	finish := callback(func(app.Value) { finishWork() })
	wake := window.Get("requestAnimationFrame").Call("bind", window, callback(func(app.Value) {}))
	// A task that is queued within a frame runs after its paint.
	finishAfterPaint := window.Get("requestAnimationFrame").Call("bind", window, window.Get("setTimeout").Call("bind", window, finish, 0))
	window.Call("addEventListener", "keydown", wake)
	window.Call("addEventListener", "click", wake, true)
	window.Call("addEventListener", "click", finishAfterPaint, true)
	for _, event := range []string{"pointerdown", "keydown", "input", "contextmenu", "pagehide", "visibilitychange"} {
		window.Call("addEventListener", event, finish, object{"capture": true})
	}
}

// FinishBeforeNavigation runs AfterPaint's work before Back or Forward takes its screen away.
// It must be called before go-app starts: on the window, Chromium runs listeners in the order that they were added.
func FinishBeforeNavigation() {
	app.Window().Call("addEventListener", "popstate", callback(func(app.Value) { finishWork() }))
}

// Later calls f in a task of its own. A Go timer would not do: if it is due, it runs before Go gives way.
func Later(f func()) {
	var call app.Func
	call = callback(func(app.Value) {
		call.Release()
		f()
	})
	app.Window().Call("setTimeout", call)
}
