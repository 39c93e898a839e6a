package position

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func example(v *tictactoe.Variant) app.UI {
	g, err := tictactoe.Replay(v, v.Example())
	if err != nil {
		panic(err) // The engine's tests replay every example.
	}
	return positionPicture(g.Position)
}

// Picture draws a saved game as it stands.
func Picture(saved game.Game) (app.UI, error) {
	g, err := saved.Match()
	if err != nil {
		return nil, err
	}
	return positionPicture(g.Position), nil
}

func positionPicture(p tictactoe.Position) app.UI {
	return board.Picture(p.Variant().Size(), Cells(p), winningLines(p)...)
}

// Help draws the rules of a variant, with a picture.
func Help(v *tictactoe.Variant) app.UI {
	return ui.Rules(example(v), names.Variant(v), names.VariantHelp(v))
}

// VariantCard offers a variant with its picture.
func VariantCard(v *tictactoe.Variant, chosen bool, onPress func()) *ui.Card {
	return &ui.Card{Title: names.Variant(v), Chosen: chosen, Picture: func() app.UI { return example(v) }, OnPress: onPress}
}
