package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
)

// A DialogSlot holds the one dialog that a screen has open, if any.
type DialogSlot struct {
	dialog func() *Dialog
	wanted func() bool
}

// Open shows a dialog until the player closes it. The slot sets its OnClose.
func (s *DialogSlot) Open(dialog func() *Dialog) { s.OpenWhile(nil, dialog) }

// OpenWhile is Open for a dialog that may lose its purpose: see CloseIfUnwanted.
func (s *DialogSlot) OpenWhile(wanted func() bool, dialog func() *Dialog) {
	s.dialog, s.wanted = dialog, wanted
}

// CloseIfUnwanted closes a dialog from OpenWhile that is no longer wanted.
func (s *DialogSlot) CloseIfUnwanted() {
	if s.wanted != nil && !s.wanted() {
		s.wanted = nil
		browser.CloseDialog()
	}
}

// Draw draws the open dialog, or returns nil.
func (s *DialogSlot) Draw() app.UI {
	if s.dialog == nil {
		return nil
	}
	dialog := s.dialog()
	dialog.OnClose = func() { *s = DialogSlot{} }
	return dialog
}
