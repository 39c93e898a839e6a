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
// shifting the board. Quick presses on controls that stay in place all count.
func GuardDoubleTaps() {
	last := tap{millis: math.Inf(-1)}
	guard := callback(func(event app.Value) {
		switch keepOrder(); {
		case !ByPointer(app.Event{Value: event}):
		case last.repeatedBlindly(event):
			event.Call("preventDefault")
			event.Call("stopImmediatePropagation")
		case event.Get("type").String() == "click":
			last = tapOf(event)
		}
	})
	// A field takes the focus, and a list opens, on mousedown, which a tap sends too.
	for _, event := range []string{"mousedown", "click"} {
		app.Window().Call("addEventListener", event, guard, object{"capture": true})
	}
}

// A tap is a click by finger or mouse.
type tap struct {
	millis, x, y float64
	control      string
}

func tapOf(event app.Value) tap {
	return tap{event.Get("timeStamp").Float(), event.Get("clientX").Float(), event.Get("clientY").Float(), controlOf(event.Get("target"))}
}

// repeatedBlindly reports whether event repeats t, but on a control that has come to its place since.
func (t tap) repeatedBlindly(event app.Value) bool {
	// Timestamps say when the player pressed, however late a busy page hears of it.
	if gap := event.Get("timeStamp").Float() - t.millis; gap < 0 || gap > doubleTapMillis {
		return false
	}
	next := tapOf(event)
	if next.control == t.control || math.Hypot(next.x-t.x, next.y-t.y) > slop() {
		return false
	}
	// If the first control is still in its place, the player aimed at its neighbour.
	return controlOf(document().Call("elementFromPoint", t.x, t.y)) != t.control
}

// slop goes by the device, as Safari says that a finger's click came from a mouse.
func slop() float64 {
	if navigator().Get("maxTouchPoints").Truthy() {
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
