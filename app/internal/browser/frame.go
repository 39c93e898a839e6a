package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// paintLimit is for a tab that is out of sight, and so paints nothing.
const paintLimit = 200 * time.Millisecond

// unpainted is the work that waits for the next paint.
var unpainted struct {
	work []func()
	// ordered is set if the work must come before whatever the player does next.
	ordered bool
	limit   *time.Timer
}

// AfterPaint calls f once the next frame after a press is painted.
func AfterPaint(f func()) {
	if unpainted.work == nil {
		unpainted.limit = time.AfterFunc(paintLimit, finishWork)
	}
	unpainted.work = append(unpainted.work, f)
}

// BeforeNextInput is AfterPaint, but calls f sooner if the player does something else, or leaves.
func BeforeNextInput(f func()) {
	AfterPaint(f)
	unpainted.ordered = true
}

func keepOrder() {
	if unpainted.ordered {
		finishWork()
	}
}

func finishWork() {
	work := unpainted.work
	if unpainted.work, unpainted.ordered = nil, false; work != nil {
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
	frameStarts := callback(func(app.Value) {
		if unpainted.work != nil {
			window.Call("setTimeout", finish) // A task that is queued within a frame runs after its paint.
		}
	})
	requestFrame := window.Get("requestAnimationFrame").Call("bind", window, frameStarts)
	for _, event := range []string{"click", "keydown"} {
		window.Call("addEventListener", event, requestFrame)
	}
	// GuardDoubleTaps does this for a pointer, which saves a call into Go on every press.
	inOrder := callback(func(app.Value) { keepOrder() })
	for _, event := range []string{"keydown", "input", "contextmenu", "pagehide", "visibilitychange"} {
		window.Call("addEventListener", event, inOrder, object{"capture": true})
	}
}
