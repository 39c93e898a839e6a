package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/names"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func (s *Screen) setup() app.UI {
	if s.Match.Game().Practice {
		return ui.Practice(words.Say("match.practice"), s.Match.EndPractice)
	}
	return ui.Memo("setup", s.Match.Setup(), s.choices)
}

func (s *Screen) choices() app.UI {
	var opponents []ui.Option
	for _, vs := range save.Opponents() {
		label := words.Say("setup.versus", words.Args{"opponent": names.Opponent(vs)})
		opponents = append(opponents, ui.Option{Value: string(vs), Label: label})
	}
	return app.Div().Class("setup").Body(
		&ui.Picker{
			ID: "variant", Label: words.Say("setup.variant"), Title: words.Say("setup.chooseVariant"),
			Chosen: names.Variant(s.Match.Position().Variant()), Choices: s.variants,
		},
		&ui.Select{
			ID: "opponent", Label: words.Say("setup.opponent"), Value: string(s.Match.Setup().Vs), Options: opponents,
			OnChange: func(vs string) { s.Match.ChooseOpponent(save.Opponent(vs)) },
		},
		&ui.Button{ID: "swap", Label: words.Say("button.swapSides"), Icon: "swap", Style: ui.IconOnly, OnPress: s.Match.SwapSides},
		s.inviteButton(),
	)
}

func (s *Screen) variants() []*ui.Card {
	var cards []*ui.Card
	for _, v := range tictactoe.Variants() {
		cards = append(cards, &ui.Card{
			Title: names.Variant(v), Summary: names.VariantSummary(v), Chosen: v == s.Match.Position().Variant(),
			Picture: func() app.UI { return picture(v) },
			OnPress: func() { s.Match.ChooseVariant(v) },
		})
	}
	return cards
}
