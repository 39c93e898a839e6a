// Package ui holds the small parts that every screen is built from. It knows of no game.
package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
)

// A Handover gives the player a link to pass on, and tells done whether they took it.
type Handover func(text, fragment string, done func(sent bool))

// A Host is what the page around a screen does for it.
//
// go-app redraws a child only when a field differs, and to it no two functions
// are equal. So a screen that holds a Host is redrawn whenever the page is.
type Host struct {
	// Dispatch runs f on the page's goroutine, and then redraws.
	Dispatch func(f func())
	// AfterRedraw runs f once the next redraw is in the page.
	AfterRedraw func(f func())
	// Share hands over a link to a fragment of this page, after any text.
	Share func(text, fragment string)
	// Send is Share for a message to a friend elsewhere, and Copy passes over the share sheet.
	Send, Copy Handover
	// CopyText puts a text on the clipboard, or shows it to copy.
	CopyText func(text string)
	// QRCode draws that link for a camera.
	QRCode func(fragment string) app.UI
	// Relay is what the site has said of live play, which it is not asked before FindRelay.
	Relay     browser.Relay
	FindRelay func()
	// Remark shows a few passing words below the board. With "", it puts them away.
	Remark func(text string)
	// Messages draws the slot under the board, where they and the page's notices appear, with what the screen has to say.
	// Whatever has the class "suggestion" gives way to the offer of a game that has just been left.
	Messages func(content ...app.UI) app.UI
	// Speak has a screen reader say something that is not drawn.
	Speak func(text string)
	// Cue plays and buzzes, as far as the settings allow.
	Cue func(Cue)
	// Letters reports whether single letters act as shortcuts. People who dictate need them off.
	Letters bool
}
