package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// DrawWithInput gets go-app's redraw into the first frame after a press.
//
// go-app redraws on a timer, and Chromium holds timers back until it has painted
// a frame for the press. But any call into Go runs the timers that are due, so
// an empty call at the start of that frame is enough.
func DrawWithInput() {
	wake := callback(func(app.Value) {})
	wakeInFrame := app.Window().Get("requestAnimationFrame").Call("bind", app.Window(), wake)
	for _, event := range []string{"click", "keydown"} {
		app.Window().Call("addEventListener", event, wakeInFrame)
	}
}
