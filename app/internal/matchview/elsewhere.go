package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/live"
	"github.com/ninesquares/ninesquares/app/internal/match"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/ui"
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

// exchange is below the board: how things stand with the friend, and what to do next.
func (s *Screen) exchange() app.UI {
	return app.Elem("section").Class("setup exchange").Body(app.Div().Class("panel").Body(
		app.If(s.showsCode(), s.code),
		app.P().ID("exchange").Aria("live", "polite").Text(s.exchangeWords()),
		s.exchangeButtons(),
	))
}

// showsCode reports whether a seat is free, and a phone could reach it.
func (s *Screen) showsCode() bool {
	state, _ := s.Match.Connection()
	return state == live.Alone && s.Match.Game().With == "" && !s.Match.Game().Over() && !s.Host.Relay.Loopback
}

func (s *Screen) exchangeButtons() app.UI {
	if s.Match.Asked() > 0 {
		return &answers{OnAgree: s.Match.Agree, OnDecline: s.Match.Decline}
	}
	label, offered := s.sendLabel()
	if !offered {
		return nil
	}
	send := &ui.Button{ID: "send", Label: words.Say(label), Icon: "message", OnPress: s.send}
	if s.sendIsDue() {
		send.Style = ui.Prominent
	}
	return app.Div().Class("buttons").Body(send)
}

// sendLabel names the button that hands over a link, if there is anything to tell the friend that way.
func (s *Screen) sendLabel() (_ words.Key, offered bool) {
	m, game := s.Match, s.Match.Game()
	movedLast := m.Position().Turn() != game.Side(save.First)
	switch state, _ := m.Connection(); {
	case m.Shut():
		return "", false
	case m.Live() && game.With == "":
		return "button.sendInvitation", true
	case s.together() || state == live.Joining:
		return "", false
	case game.Resigned:
		return "button.sendResult", game.Result != save.FirstWon
	case m.Asking():
		return "button.sendRequest", true
	case m.Position().Ply() == 0:
		_, round := game.ID.Round()
		return "button.sendInvitation", movedLast && round > 0 || game.TakeBacks > 0 && m.Live()
	}
	return "button.sendMove", movedLast
}

// sendIsDue reports whether the game can only go on once a link has been sent.
func (s *Screen) sendIsDue() bool {
	_, offered := s.sendLabel()
	m := s.Match
	return offered && (m.Unsent() || s.inviting() && m.Position().Ply() == 0 || m.Game().Resigned) && (!m.Live() || m.Game().With == "")
}

// LiveHook returns the value of html[data-live].
func LiveHook(m *match.Session) string {
	switch state, connecting := m.Connection(); {
	case !connecting || m.Shut():
		return ""
	case state == live.Together:
		return "connected"
	case state == live.Joining, state == live.Alone && m.Game().With == "":
		return "waiting"
	}
	return "away"
}
