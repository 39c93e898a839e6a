package remoteview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/remote"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

var reactionWords = map[remote.Reaction]words.Key{"hello": "reaction.hello", "nice": "reaction.nice", "oops": "reaction.oops", "thanks": "reaction.thanks"}

func (s *Screen) reactButton() app.UI {
	return &ui.Button{
		ID: "react", Label: words.Say("button.react"), Icon: "smile", Style: ui.Quiet, Disabled: !s.Remote.Together(), OpensDialog: true,
		OnPress: func() { s.Frame.Dialogs().OpenWhile(s.Remote.Together, s.reactions) },
	}
}

func (s *Screen) reactions() *ui.Dialog {
	return &ui.Dialog{Title: words.Say("button.react"), Content: func() app.UI {
		var buttons []app.UI
		for _, reaction := range remote.Reactions() {
			buttons = append(buttons, &ui.Button{ID: "react-" + string(reaction), Label: words.Say(reactionWords[reaction]), OnPress: func() {
				s.Remote.React(reaction)
				browser.CloseDialog()
			}})
		}
		return app.Div().Class("dialog-body").Body(
			app.Div().Class("reactions").Body(buttons...),
			&ui.Toggle{Label: words.Say("reaction.mute"), On: s.Frame.Settings.NoReactions.On, OnChange: s.Remote.ToggleMute},
		)
	}}
}

// speech has a bubble at each player's end of the scoreboard.
func (s *Screen) speech() app.UI {
	bubble := func(seat game.Seat) app.HTMLP {
		if reaction := s.Remote.Reaction(seat); reaction != "" {
			return app.P().Text(words.Say(reactionWords[reaction]))
		}
		return app.P()
	}
	return app.Div().Class("speech").Body(bubble(game.First), bubble(game.Second).ID("reaction").Aria("live", "polite"))
}
