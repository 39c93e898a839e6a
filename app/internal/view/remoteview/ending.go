package remoteview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/remote/live"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

func (s *Screen) resignButton() app.UI {
	return &ui.Button{
		ID: "resign", Label: words.Say("button.resign"), Icon: "flag", Style: ui.Quiet, Disabled: !s.Remote.CanResign(), OpensDialog: true,
		OnPress: func() { s.Frame.Dialogs().OpenWhile(s.Remote.CanResign, s.resignation) },
	}
}

// resignation asks first, as there is no way back once the friend has been told.
func (s *Screen) resignation() *ui.Dialog {
	return &ui.Dialog{Title: words.Say("resign.title"), Content: func() app.UI {
		return app.Div().Class("dialog-body").Body(
			app.P().Text(words.Say("resign.about", words.Args{"name": s.friend()})),
			app.Div().Class("buttons").Body(
				&ui.Button{Label: words.Say("button.playOn"), OnPress: browser.CloseDialog},
				&ui.Button{ID: "resign-now", Label: words.Say("button.resignNow"), Style: ui.Filled, OnPress: func() {
					s.Remote.Resign()
					browser.CloseDialog()
				}},
			),
		)
	}}
}

// howItEnded explains an ending that the board does not show, or returns "".
func (s *Screen) howItEnded() string {
	switch g := s.Remote.Game(); {
	case g.Reason != game.Resignation:
		return ""
	case g.Result == game.FirstWon:
		return words.Say("end.friendResigned", words.Args{"name": s.friend()})
	case g.Result == game.SecondWon:
		return words.Say("end.resigned")
	}
	return words.Say("end.bothResigned")
}

func (s *Screen) endWords() string {
	g := s.Remote.Game()
	if !g.Over() || s.Remote.SeatTaken() {
		return ""
	}
	how := s.howItEnded()
	_, canSend := s.sendLabel()
	switch state, connecting := s.Remote.Connection(); {
	case connecting && state == live.Alone && g.PeerID != "":
		return words.Sentences(how, words.Say("end.left", words.Args{"name": s.friend()}))
	case s.sendIsDue(), canSend && connecting:
		return words.Sentences(how, words.Say("end.send", words.Args{"name": s.friend()}))
	}
	return words.Sentences(how, words.Say("end.rematch"))
}
