package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/view/openview"
	"github.com/ninesquares/ninesquares/app/internal/view/settingsview"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// A dialog is known by the key of its title.
type dialog words.Key

const (
	noDialog       dialog = ""
	helpDialog     dialog = "dialog.help"
	settingsDialog dialog = "dialog.settings"
	shareDialog    dialog = "dialog.share"
	qrDialog       dialog = "dialog.qr"
	keepDialog     dialog = "dialog.keep"
	gameDialog     dialog = "dialog.open"
	roomDialog     dialog = "dialog.room"
)

func (s *shell) opener(d dialog) func() { return func() { s.dialog = d } }

func (s *shell) openDialog() app.UI {
	open := s.dialog
	return &ui.Dialog{Name: string(open), Title: words.Say(words.Key(open)), FullScreen: open == qrDialog, Content: func() app.UI { return s.dialogContent(open) }, OnClose: func() {
		if s.dialog == open {
			s.dialog = noDialog
		}
	}}
}

func (s *shell) dialogContent(d dialog) app.UI {
	switch d {
	case helpDialog:
		return s.help()
	case roomDialog:
		return &settingsview.Room{Host: s.host(), Store: s.store}
	case gameDialog:
		return &openview.Form{Host: s.host(), OnOpen: s.openText}
	case shareDialog:
		return s.textToCopy()
	case qrDialog:
		return s.sharedCode()
	default:
		return s.settings()
	}
}

func (s *shell) settings() app.UI {
	return &settingsview.Panel{
		Host: s.host(), Store: s.store, OnlyKeeping: s.dialog == keepDialog,
		OnChange: s.settingsChanged, OnRestore: s.restored, OnMakeRoom: s.opener(roomDialog),
	}
}
