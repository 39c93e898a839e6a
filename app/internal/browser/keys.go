package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// A Key is one press on the keyboard.
type Key struct {
	// Name is what the key means, such as "u" or "ArrowLeft"; Code is where it lies, such as "Numpad7".
	Name, Code string
	// Command is Ctrl, or ⌘ on a Mac.
	Command, Shift, Alt bool
}

// KeyOf returns the key of a keydown event.
func KeyOf(event app.Value) Key {
	return Key{
		Name:    event.Get("key").String(),
		Code:    event.Get("code").String(),
		Command: event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy(),
		Shift:   event.Get("shiftKey").Truthy(),
		Alt:     event.Get("altKey").Truthy(),
	}
}
