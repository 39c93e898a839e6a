package browser

import (
	"strings"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A Key is one press on the keyboard.
type Key struct {
	// Name is what the key means, such as "u" or "ArrowLeft"; Code is where it lies, such as "Numpad7".
	Name, Code string
	// Command is Ctrl, or ⌘ on a Mac.
	Command, Shift, Alt bool
	// Repeat is set on all but the first event of a key that is held down.
	Repeat bool
}

// Chord spells the key in lower case with its modifiers, as in "u" or "command+shift+z".
// The keypad's keys go by their place, whatever Num Lock says: "numpad7".
// So do the letters of other alphabets, whose keyboards show the Latin letter there too.
func (k Key) Chord() string {
	chord := strings.ToLower(k.Name)
	if strings.HasPrefix(k.Code, "Numpad") {
		chord = strings.ToLower(k.Code)
	}
	if letter, found := strings.CutPrefix(k.Code, "Key"); found && inOtherAlphabet(k.Name) {
		chord = strings.ToLower(letter)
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

// inOtherAlphabet reports whether text begins with neither a Latin letter nor a common symbol.
func inOtherAlphabet(text string) bool {
	const greek, moreLatin, afterSymbols = 0x370, 0x1e00, 0x2c00 // Where these Unicode blocks begin.
	r, size := utf8.DecodeRuneInString(text)
	return size > 1 && r >= greek && (r < moreLatin || r >= afterSymbols)
}

// KeyOf returns the key of a keydown event.
func KeyOf(event app.Value) Key {
	return Key{
		Name:    event.Get("key").String(),
		Code:    event.Get("code").String(),
		Command: event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy(),
		Shift:   event.Get("shiftKey").Truthy(),
		Alt:     event.Get("altKey").Truthy(),
		Repeat:  event.Get("repeat").Truthy(),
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

// IgnoreHeldEnter makes Enter press a button once, however long it is held. Space does so by itself.
func IgnoreHeldEnter() {
	app.Window().Call("addEventListener", "keydown", callback(func(event app.Value) {
		if event.Get("repeat").Truthy() && event.Get("key").String() == "Enter" {
			event.Call("preventDefault")
		}
	}))
}
