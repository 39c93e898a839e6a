package browser

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// OnItself reports whether event happened on the element that handles it, and not on a child.
func OnItself(event app.Event) bool { return event.Get("target").Equal(event.Get("currentTarget")) }

// StopPropagation keeps an event from the ancestors of the element that handles it.
func StopPropagation(event app.Event) { event.Call("stopPropagation") }

// ByTouch reports whether a pointer event comes from a finger or a pen.
func ByTouch(event app.Event) bool { return event.Get("pointerType").String() != "mouse" }

// ByPointer reports whether a click comes from a pointer, and not from a key or a screen reader.
func ByPointer(event app.Event) bool { return event.Get("detail").Truthy() }

// WithCtrl reports whether Ctrl was held.
func WithCtrl(event app.Event) bool { return event.Get("ctrlKey").Truthy() }

// CellOf returns the index of the square on which event happened.
func CellOf(event app.Event) (cell int, found bool) { return cellAround(event.Get("target")) }

func cellAround(element app.Value) (cell int, found bool) {
	if !element.Truthy() {
		return 0, false
	}
	button := element.Call("closest", "[data-cell]")
	if !button.Truthy() {
		return 0, false
	}
	cell, err := strconv.Atoi(button.Get("dataset").Get("cell").String())
	return cell, err == nil
}

// PressedAcross returns how far across its target a pointer is, from 0 at the left to 1, and whether it is pressed.
func PressedAcross(event app.Event) (share float64, pressed bool) {
	box := event.Get("target").Call("getBoundingClientRect")
	width := box.Get("width").Float()
	return (event.Get("clientX").Float() - box.Get("left").Float()) / width, event.Get("buttons").Int() == 1 && width > 0
}
