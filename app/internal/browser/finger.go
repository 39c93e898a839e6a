package browser

import (
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// slideSlop is how many CSS pixels a finger may roll in a tap.
const slideSlop = 10

// finger is the latest one to land.
var finger struct {
	x, y       float64
	slid       bool
	slide      func(cell int, found bool)
	lift       func(cancelled bool)
	move, ends app.Func
	// stopListening is a bound removeEventListener, for moves.
	stopListening app.Value
}

// FirstFinger reports whether a pointer event comes from a finger that landed with no other down.
func FirstFinger(event app.Event) bool { return event.Get("isPrimary").Truthy() }

// OnSlide calls f with the square under the finger that landed, each time that it moves once it has
// left its spot. The browser itself stops listening, so a lift costs no call into Go.
func OnSlide(landed app.Event, f func(cell int, found bool)) {
	finger.x, finger.y = pointOf(landed.Value)
	window := app.Window()
	finger.slid, finger.slide = false, f
	if finger.move == nil {
		finger.move = callback(fingerMoved)
		finger.stopListening = window.Get("removeEventListener").Call("bind", window, "pointermove", finger.move, false)
	}
	window.Call("addEventListener", "pointermove", finger.move)
	atLift(finger.stopListening)
}

func fingerMoved(event app.Value) {
	x, y := pointOf(event)
	if FirstFinger(app.Event{Value: event}) && (finger.slid || math.Hypot(x-finger.x, y-finger.y) > slideSlop) {
		finger.slid = true
		// The event's target is where the finger landed.
		finger.slide(cellAround(document().Call("elementFromPoint", x, y)))
	}
}

// OnLift calls f when the finger that is down lifts, or is cancelled by a pinch or another finger.
func OnLift(f func(cancelled bool)) {
	finger.lift = f
	if finger.ends == nil {
		finger.ends = callback(fingerEnded)
	}
	listenForLift("addEventListener")
}

func fingerEnded(event app.Value) {
	listenForLift("removeEventListener")
	finger.lift(event.Get("type").String() != "pointerup" || !FirstFinger(app.Event{Value: event}))
}

func listenForLift(method string) {
	for _, event := range []string{"pointerup", "pointercancel", "pointerdown"} {
		app.Window().Call(method, event, finger.ends, true)
	}
}

// atLift has the browser call one of its own functions when a finger next lifts or is cancelled.
func atLift(f app.Value) {
	for _, event := range []string{"pointerup", "pointercancel"} {
		app.Window().Call("addEventListener", event, f, object{"capture": true, "once": true})
	}
}

func pointOf(event app.Value) (x, y float64) {
	return event.Get("clientX").Float(), event.Get("clientY").Float()
}
