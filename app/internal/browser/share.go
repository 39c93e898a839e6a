package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Handover is how something shared left the page.
type Handover int

// The handovers, in the order in which they are tried.
const (
	ShareSheet Handover = iota
	Clipboard
	// ByHand means that the page has to show the text for the player to copy.
	ByHand
	// Cancelled means that the player closed the share sheet.
	Cancelled
)

// Given both a text and a link, the Copy of an iPhone's share sheet may keep only the text. So the sheet never gets both.

// Share hands over a link, after any text, by the best means that works.
// Browsers allow it only while a press is being handled.
func Share(text, link string, done func(Handover)) {
	if text == "" {
		share(object{"url": link}, text, link, done)
	} else {
		share(object{"text": SharedText(text, link)}, text, link, done)
	}
}

// Send is Share for a link that says it all. The share sheet has the text as its title.
func Send(text, link string, done func(Handover)) {
	share(object{"title": text, "url": link}, text, link, done)
}

func share(data object, text, link string, done func(Handover)) {
	if !navigator().Get("share").Truthy() {
		Copy(text, link, done)
		return
	}
	await(navigator().Call("share", data), func(_ app.Value, err error) {
		switch {
		case err == nil:
			done(ShareSheet)
		case err.Error() == "AbortError", err.Error() == "InvalidStateError": // The second is a double tap, while the sheet is open.
			done(Cancelled)
		default:
			Copy(text, link, done)
		}
	})
}

// SharedText returns what Share would put on the clipboard.
func SharedText(text, link string) string { return strings.TrimSpace(text + "\n" + link) }

// Copy is Share without the share sheet.
func Copy(text, link string, done func(Handover)) {
	clipboard := navigator().Get("clipboard")
	if !clipboard.Truthy() {
		done(ByHand)
		return
	}
	await(clipboard.Call("writeText", SharedText(text, link)), func(_ app.Value, err error) {
		if err != nil {
			done(ByHand)
			return
		}
		done(Clipboard)
	})
}
