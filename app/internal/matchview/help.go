package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/board"
	"github.com/ninesquares/ninesquares/app/internal/names"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// Help draws the rules of a variant, with a picture.
func Help(v *tictactoe.Variant) app.UI {
	return ui.Rules(picture(v), names.Variant(v), names.VariantHelp(v))
}

func picture(v *tictactoe.Variant) app.UI {
	game, err := tictactoe.Replay(v, v.Example())
	if err != nil {
		panic(err) // The engine's tests replay every example.
	}
	return positionPicture(game.Position)
}

// Picture draws a saved game as it stands.
func Picture(saved save.Game) (app.UI, error) {
	game, err := saved.Match()
	if err != nil {
		return nil, err
	}
	return positionPicture(game.Position), nil
}

func positionPicture(p tictactoe.Position) app.UI {
	return board.Picture(p.Variant().Size(), cells(p), struck(p)...)
}
