package browser

import (
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

const (
	// doubleTapMillis is too short a time to see a new control and aim at it.
	doubleTapMillis = 400
	// The second press of a pair strays from the first by up to so many CSS pixels.
	fingerSlop, mouseSlop = 24, 4
)

// GuardDoubleTaps drops the second half of a double tap or click if the first
// changed what is there, as by closing a dialog, relabelling a button or
// shifting the board. Quick presses on controls that stay in place all count,
// but for those marked data-single.
func GuardDoubleTaps() {
	first, second := tap{}, tap{millis: math.Inf(-1)}
	dropped := false
	guard := callback(func(event app.Value) {
		dropped = ByPointer(app.Event{Value: event}) && first.repeatedBlindly(event)
		if dropped {
			event.Call("preventDefault")
			event.Call("stopImmediatePropagation")
		}
	})
	// The guard listens only after a press that may be a second one, as each call into Go holds up a tap's mark.
	land := callback(func(event app.Value) {
		if !dropped {
			first = second
		}
		second, dropped = tapOf(event), false
		listen := "removeEventListener"
		if first.closeTo(second) {
			listen = "addEventListener"
		}
		// A field takes the focus, and a list opens, on mousedown, which a tap sends too.
		for _, event := range []string{"mousedown", "click"} {
			app.Window().Call(listen, event, guard, true)
		}
	})
	app.Window().Call("addEventListener", "pointerdown", land, true)
	app.Window().Call("addEventListener", "pointercancel", callback(func(app.Value) { second.millis = math.Inf(-1) }), true)
}

// A tap is a finger or a mouse button coming down.
type tap struct {
	// millis is when the player pressed, however late a busy page hears of it.
	millis, x, y float64
	control      string
}

func tapOf(event app.Value) tap {
	return tap{event.Get("timeStamp").Float(), event.Get("clientX").Float(), event.Get("clientY").Float(), controlOf(event.Get("target"))}
}

func (t tap) closeTo(next tap) bool {
	return next.millis-t.millis <= doubleTapMillis && math.Hypot(next.x-t.x, next.y-t.y) <= slop()
}

// repeatedBlindly reports whether event is on a control that has come to t's place since, or that takes single taps.
func (t tap) repeatedBlindly(event app.Value) bool {
	// A second press would only undo the first.
	if target := event.Get("target"); controlOf(target) == t.control && target.Call("closest", "[data-single]").Truthy() {
		return true
	}
	// If the first control is still in its place, the player aimed at its neighbour.
	return controlOf(event.Get("target")) != t.control && controlOf(document().Call("elementFromPoint", t.x, t.y)) != t.control
}

// slop goes by the device, as Safari says that a finger's click came from a mouse.
func slop() float64 {
	if HasTouch() {
		return fingerSlop
	}
	return mouseSlop
}

// controlOf describes the control that element is part of, or returns "".
// Elements cannot be compared instead: go-app reuses one for another button.
func controlOf(element app.Value) string {
	if !element.Truthy() {
		return ""
	}
	// A label passes its click on to the input inside it, so the two are one control.
	control := element.Call("closest", "a, button, select, label, :not(label) > input")
	if !control.Truthy() {
		return ""
	}
	if cell := control.Call("getAttribute", "data-cell"); cell.Truthy() {
		return "square " + cell.String()
	}
	description := control.Get("id").String() + "\n" + control.Get("title").String() + "\n" + control.Get("textContent").String()
	// Only a notice's words tell its Dismiss from that of the next, which moves up into its place.
	if notice := control.Call("closest", ".notice"); notice.Truthy() {
		description += "\n" + notice.Get("textContent").String()
	}
	return description
}
