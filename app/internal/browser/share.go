package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Handover is how something shared left the page.
type Handover int

// The handovers, in the order in which they are tried.
const (
	// ShareSheet includes one that the player closed again.
	ShareSheet Handover = iota
	Clipboard
	// ByHand means that the page has to show the text for the player to copy.
	ByHand
)

// Share hands over a link, after any text, by the best means that works.
// Browsers allow it only while a press is being handled.
func Share(text, link string, done func(Handover)) {
	if !navigator().Get("share").Truthy() {
		copyText(SharedText(text, link), done)
		return
	}
	data := object{"url": link}
	if text != "" {
		data["text"] = text
	}
	await(navigator().Call("share", data), func(_ app.Value, err error) {
		if err == nil || err.Error() == "AbortError" {
			done(ShareSheet)
			return
		}
		copyText(SharedText(text, link), done)
	})
}

// SharedText returns what Share would put on the clipboard.
func SharedText(text, link string) string { return strings.TrimSpace(text + "\n" + link) }

func copyText(text string, done func(Handover)) {
	clipboard := navigator().Get("clipboard")
	if !clipboard.Truthy() {
		done(ByHand)
		return
	}
	await(clipboard.Call("writeText", text), func(_ app.Value, err error) {
		if err != nil {
			done(ByHand)
			return
		}
		done(Clipboard)
	})
}
