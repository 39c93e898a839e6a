package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/match"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func (s *Screen) setup() app.UI {
	if s.Table.Practising() {
		return ui.Practice("Practice game: it doesn't count.", s.Table.EndPractice)
	}
	return ui.Steady("setup", s.Table.Setup(), s.choices)
}

func (s *Screen) choices() app.UI {
	var opponents []ui.Option
	for _, vs := range save.Opponents() {
		opponents = append(opponents, ui.Option{Value: string(vs), Label: "vs " + match.OpponentName(vs)})
	}
	return app.Div().Class("setup").Body(
		&ui.Picker{ID: "variant", Label: "Variant", Title: "Choose a game", Chosen: s.Table.Game().Variant().Name(), Choices: s.variants},
		&ui.Select{
			ID: "opponent", Label: "Opponent", Value: string(s.Table.Setup().Vs), Options: opponents,
			OnChange: func(vs string) { s.Table.ChooseOpponent(save.Opponent(vs)) },
		},
		&ui.Button{ID: "swap", Label: "Swap sides", Icon: "swap", OnPress: s.Table.SwapSides},
	)
}

func (s *Screen) variants() []*ui.Card {
	var cards []*ui.Card
	for _, v := range tictactoe.Variants() {
		cards = append(cards, &ui.Card{
			Title: v.Name(), Summary: v.Summary(), Chosen: v == s.Table.Game().Variant(),
			Picture: func() app.UI { return picture(v) },
			OnPress: func() { s.Table.ChooseVariant(v) },
		})
	}
	return cards
}
