package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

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
	return board.Picture(p.Variant().Size(), cells(p), winningLines(p)...)
}
