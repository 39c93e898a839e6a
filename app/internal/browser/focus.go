package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Focus moves the keyboard's focus to the element that selector finds, if there is one.
func Focus(selector string) {
	if element := query(selector); element.Truthy() {
		element.Call("focus")
	}
}

// Reveal scrolls just far enough to show the element that selector finds, if there is one.
func Reveal(selector string) {
	if element := query(selector); element.Truthy() {
		element.Call("scrollIntoView", object{"block": "nearest"})
	}
}

// HasFocus reports whether an element that selector finds has the focus.
func HasFocus(selector string) bool { return query(selector + ":focus").Truthy() }

// A FocusKeeper stops the focus from being lost when a redraw removes or disables its element.
type FocusKeeper struct{ held app.Value }

// Note remembers what has the focus, before a redraw.
func (k *FocusKeeper) Note() {
	if active := document().Get("activeElement"); active.Truthy() && !active.Equal(document().Get("body")) {
		k.held = active
	}
}

// Rescue moves a lost focus into the open dialog, or else to what fallback finds.
func (k *FocusKeeper) Rescue(fallback string) {
	held := k.held
	k.held = nil
	if held == nil || held.Get("isConnected").Bool() && !held.Get("disabled").Truthy() {
		return
	}
	if active := document().Get("activeElement"); active.Truthy() && !active.Equal(held) && !active.Equal(document().Get("body")) {
		return
	}
	if title := query("dialog[open] h2"); title.Truthy() {
		// The title is always in view, yet the browser would scroll to it, away from what the press has brought up.
		title.Call("focus", object{"preventScroll": true})
		return
	}
	Focus(fallback)
}
