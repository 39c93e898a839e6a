package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func (s *Screen) setup() app.UI {
	if s.Match.Game().Practice {
		return ui.Practice(words.Say("match.practice"), s.Match.EndPractice)
	}
	return ui.Memo("setup", s.Match.Setup(), s.choices)
}

// choices shows in pictures what can be played, and with whom.
func (s *Screen) choices() app.UI {
	vs := s.Match.Setup().Vs
	computer := &ui.Select{
		ID: "opponent", Label: words.Say("setup.opponent"), Value: string(vs), Art: "robot", Caption: names.Computer(),
		OnChange: func(vs string) { s.Match.ChooseOpponent(save.Opponent(vs)) },
	}
	for _, vs := range save.Opponents() {
		computer.Options = append(computer.Options, ui.Option{Value: string(vs), Label: names.Opponent(vs)})
	}
	here := words.Say("setup.friendHere")
	var friend app.UI = app.Span().Class("tile").Aria("current", true).Body(ui.Art("friends"), app.Text(here))
	if vs != save.Friend {
		computer.Caption = names.Opponent(vs)
		friend = &ui.Button{ID: "friend-here", Label: here, Art: "friends", OnPress: func() { s.Match.ChooseOpponent(save.Friend) }}
	}
	return app.Div().Class("setup ways").Body(
		&ui.Picker{
			ID: "variant", Label: words.Say("setup.variant"), Title: words.Say("setup.chooseVariant"),
			Art: "variants", Chosen: names.Variant(s.Match.Position().Variant()), Choices: s.variants,
		},
		app.Div().Class("opponents", ui.When(vs != save.Friend, "vs-computer")).Body(friend, computer, s.inviteButton()),
	)
}

// variants lists the variants, and after them whatever else there is to play.
func (s *Screen) variants() []*ui.Card {
	return append(variantCards(tictactoe.Variants(), s.Match.Position().Variant(), s.Match.ChooseVariant), s.puzzlesCard(), s.todaysMap())
}

func variantCards(variants []*tictactoe.Variant, chosen *tictactoe.Variant, choose func(*tictactoe.Variant)) (cards []*ui.Card) {
	for _, v := range variants {
		cards = append(cards, &ui.Card{
			Title: names.Variant(v), Summary: names.VariantSummary(v), Chosen: v == chosen,
			Picture: func() app.UI { return picture(v) },
			OnPress: func() { choose(v) },
		})
	}
	return cards
}

func (s *Screen) todaysMap() *ui.Card {
	summary := words.Say("setup.todaysMap")
	if s.Streak > 0 {
		summary = words.Say("setup.todaysStreak", words.Args{"n": s.Streak})
	}
	return &ui.Card{
		Title: words.Say("button.todaysMap"), Summary: summary, OnPress: s.OnTodaysMap,
		Picture: func() app.UI { return ui.Art("today") },
	}
}
