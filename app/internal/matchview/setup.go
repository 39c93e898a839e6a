package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/match"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/ui"
)

func (s *Screen) setup() app.UI {
	var opponents []ui.Option
	for _, vs := range save.Opponents() {
		opponents = append(opponents, ui.Option{Value: string(vs), Label: "vs " + match.OpponentName(vs)})
	}
	return app.Div().Class("setup").Body(
		&ui.Select{
			ID: "opponent", Label: "Opponent", Value: string(s.Table.Setup().Vs), Options: opponents,
			OnChange: func(vs string) { s.Table.ChooseOpponent(save.Opponent(vs)) },
		},
		&ui.Button{ID: "swap", Label: "Swap sides", Icon: "swap", OnPress: s.Table.SwapSides},
	)
}
