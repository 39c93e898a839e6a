package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A Key is one press on the keyboard.
type Key struct {
	// Name is what the key means, such as "u" or "ArrowLeft"; Code is where it lies, such as "Numpad7".
	Name, Code string
	// Command is Ctrl, or ⌘ on a Mac.
	Command, Shift, Alt bool
}

// Chord spells the key in lower case with its modifiers, as in "u" or "command+shift+z".
// The keypad's keys go by their place, whatever Num Lock says: "numpad7".
func (k Key) Chord() string {
	chord := strings.ToLower(k.Name)
	if strings.HasPrefix(k.Code, "Numpad") {
		chord = strings.ToLower(k.Code)
	}
	if k.Command && k.Shift {
		chord = "shift+" + chord
	}
	if k.Command {
		chord = "command+" + chord
	}
	if k.Alt {
		chord = "alt+" + chord
	}
	return chord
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

// OnShortcut calls f for each key that no field, dialog or board has a use for, until stop is called.
func OnShortcut(f func(key Key, consume func())) (stop func()) {
	listener := callback(func(event app.Value) {
		focused := document().Get("activeElement")
		typing := focused.Truthy() && focused.Call("matches", "input, select, textarea").Bool()
		if !typing && !event.Get("defaultPrevented").Bool() && !query("dialog[open]").Truthy() {
			f(KeyOf(event), func() { event.Call("preventDefault") })
		}
	})
	document().Call("addEventListener", "keydown", listener)
	return func() {
		document().Call("removeEventListener", "keydown", listener)
		listener.Release()
	}
}
