package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/play/match"
	"github.com/ninesquares/ninesquares/app/internal/play/remote/live"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// together reports whether the friend is at the other end of a live game.
func (s *Screen) together() bool {
	state, _ := s.Match.Connection()
	return state == live.Together
}

// elsewhereActions are the buttons of a game against a friend elsewhere.
// The friend can end it at any moment, so Leave keeps its place.
func (s *Screen) elsewhereActions() app.UI {
	m := s.Match
	leave := &ui.Button{ID: "leave", Label: words.Say("button.leave"), Icon: "leave", OnPress: m.Leave}
	if m.Game().Over() {
		rematch := &ui.Button{ID: "rematch", Label: words.Say("button.rematch"), Icon: "swap", Style: ui.Prominent, OnPress: m.Rematch}
		if s.sendIsDue() {
			// Going on with the last move unsent would leave the friend an unfinished game.
			rematch.Style, rematch.Disabled = ui.Plain, m.Unsent() && !m.Game().Resigned
		}
		return app.Div().Class("actions").Body(s.reviewButton(), s.shareButton(), rematch, leave)
	}
	return app.Div().Class("actions").Body(
		&ui.Button{ID: "undo", Label: words.Say("button.undo"), Icon: "undo", Disabled: !m.CanUndo(), OnPress: m.Undo},
		app.If(m.Live(), func() app.UI {
			return &ui.Button{ID: "reset", Label: words.Say("button.reset"), Icon: "reset", Disabled: !m.CanReset(), OnPress: m.Reset}
		}).Else(s.shareButton),
		&ui.Button{
			ID: "resign", Label: words.Say("button.resign"), Icon: "flag", Disabled: !m.CanResign(), OpensDialog: true,
			OnPress: func() { s.dialog, s.dialogFits = s.resignation, m.CanResign },
		},
		leave,
	)
}

// resignation asks first, as there is no way back once the friend has been told.
func (s *Screen) resignation() app.UI {
	return s.newDialog(words.Say("resign.title"), func() app.UI {
		return app.Div().Class("dialog-body").Body(
			app.P().Text(words.Say("resign.about", words.Args{"name": s.friend()})),
			app.Div().Class("buttons").Body(
				&ui.Button{Label: words.Say("button.playOn"), OnPress: browser.CloseDialog},
				&ui.Button{ID: "resign-now", Label: words.Say("button.resignNow"), Style: ui.Prominent, OnPress: func() {
					s.Match.Resign()
					browser.CloseDialog()
				}},
			),
		)
	})
}

// LiveHook returns the value of html[data-live].
func LiveHook(m *match.Session) string {
	switch state, connecting := m.Connection(); {
	case !connecting || m.SeatTaken():
		return ""
	case state == live.Together:
		return "connected"
	case state == live.Joining, state == live.Alone && m.Game().With == "":
		return "waiting"
	}
	return "away"
}
