package huntview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// guessOnShow returns the first guess of a won hunt while the board has gone back to it, and otherwise nil.
func (s *Screen) guessOnShow() *treasure.Guess {
	if !s.Hunt.PointsAtGuess || s.Hunt.Tour() != nil {
		return nil
	}
	return s.Hunt.FirstGuess()
}

func tellGuess(guess *treasure.Guess) *explanation {
	return &explanation{text: words.Say("guess.told", words.Args{"number": guess.Dig}), lights: [3][]treasure.Square{2: {guess.Square}}}
}

func guessCells(guess *treasure.Guess) []board.Cell {
	cells := make([]board.Cell, len(guess.Before.Tiles))
	for i, tile := range guess.Before.Tiles {
		if cells[i] = cell(tile); !tile.Dug && !tile.WasSafe {
			cells[i] = bareGround()
		}
		cells[i].Closed = true
	}
	tellGuess(guess).light(cells)
	cells[guess.Square].Art = treasure.Hidden.String()
	return cells
}

func (s *Screen) toggleGuess() { s.Hunt.PointsAtGuess = !s.Hunt.PointsAtGuess }

func (s *Screen) guessButton() app.UI {
	return &ui.Button{ID: "first-guess", Label: words.Say("button.firstGuess"), Style: ui.Quiet, OnPress: s.toggleGuess}
}

func (s *Screen) explainGuess(guess *treasure.Guess) app.UI {
	return guidance("told", tellGuess(guess).say(guess.Before.Size, ""),
		&ui.Button{ID: "close-guess", Label: words.Say("button.close"), Icon: "close", Style: ui.IconOnly, OnPress: s.toggleGuess})
}
