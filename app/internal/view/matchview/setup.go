package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/position"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// setup shows in pictures what can be played, and with whom.
func (s *Screen) setup() app.UI {
	if s.Match.Game().Practice {
		return ui.Practice(words.Say("match.practice"), s.Match.EndPractice)
	}
	return app.Div().Class("setup ways").Body(
		&ui.Picker{
			ID: "variant", Label: words.Say("setup.variant"), Title: words.Say("setup.chooseVariant"),
			Art: "variants", Chosen: names.Variant(s.Match.Position().Variant()), Choices: s.variants,
		},
		ui.Memo(opponents{chosen: s.Match.Game().Vs}, opponentHandlers{choose: s.Match.ChooseOpponent, invite: s.OnInvite}),
	)
}

// variants lists the variants, and after them whatever else there is to play.
func (s *Screen) variants() []*ui.Card {
	return append(position.VariantCards(tictactoe.Variants(), s.Match.Position().Variant(), s.Match.ChooseVariant), s.OtherGames()...)
}

// swapButton is nil in practice, whose sides are those of the game practised.
func (s *Screen) swapButton() app.UI {
	if s.Match.Game().Practice {
		return nil
	}
	return &ui.Button{ID: "swap", Label: words.Say("button.swapSides"), Icon: "swap", Style: ui.IconOnly, OnPress: s.Match.SwapSides}
}

// opponents is the choice between a friend here, the computer and an invitation.
type opponents struct{ chosen game.Opponent }

type opponentHandlers struct {
	choose func(game.Opponent)
	invite func()
}

func (o opponents) Draw(on opponentHandlers) app.UI {
	computer := &ui.Select{
		ID: "opponent", Label: words.Say("setup.opponent"), Value: string(o.chosen), Art: "robot", Caption: names.Computer(),
		OnChange: func(vs string) { on.choose(game.Opponent(vs)) },
	}
	for _, vs := range game.Opponents() {
		computer.Options = append(computer.Options, ui.Option{Value: string(vs), Label: names.Opponent(vs)})
	}
	here := words.Say("setup.friendHere")
	var friend app.UI = app.Span().Class("tile").Aria("current", true).Body(ui.Art("friends"), app.Text(here))
	if o.chosen != game.SameDevice {
		computer.Caption = names.Opponent(o.chosen)
		friend = &ui.Button{ID: "friend-here", Label: here, Art: "friends", OnPress: func() { on.choose(game.SameDevice) }}
	}
	invite := &ui.Button{ID: "invite", Label: words.Say("button.invite"), Art: "far-friend", OpensDialog: true, OnPress: on.invite}
	return app.Div().Class("opponents", ui.When(o.chosen != game.SameDevice, "vs-computer")).Body(friend, computer, invite)
}
