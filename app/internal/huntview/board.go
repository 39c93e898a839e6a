package huntview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/board"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

var characters = [...]string{treasure.Hidden: "?", treasure.Tree: "🌳", treasure.Treasure: "💰", treasure.Bomb: "💣"}

func (s *Screen) board(view treasure.View) app.UI {
	return &board.Board{
		Label:    "Treasure map",
		Class:    "map",
		Size:     view.Size,
		Cells:    cells(view),
		Numbered: s.Settings.Numbers,
		Overlay:  func() []app.UI { return []app.UI{app.If(view.Outcome == treasure.Won, ui.Confetti)} },
		OnPress:  func(index int) { s.Trail.Press(treasure.Square(index)) },
	}
}

func cells(view treasure.View) []board.Cell {
	cells := make([]board.Cell, len(view.Tiles))
	for i, tile := range view.Tiles {
		// At the end only the treasure and the bomb are worth pointing out.
		if !tile.Dug && tile.Content == treasure.Tree {
			tile.Content = treasure.Hidden
		}
		cells[i] = cell(tile)
	}
	return cells
}

func cell(tile treasure.Tile) board.Cell {
	c := board.Cell{
		Mark:      treasure.Hidden.String(),
		Words:     words(tile),
		Art:       tile.Content.String(),
		Character: characters[tile.Content],
		Closed:    !tile.Diggable,
	}
	switch {
	case tile.Dug:
		c.Mark, c.Class = tile.Content.String(), "dug "+tile.Content.String()
	case tile.Content != treasure.Hidden:
		c.Class = "revealed"
	}
	return c
}

func words(tile treasure.Tile) string {
	if !tile.Dug && tile.Content != treasure.Hidden {
		return tile.Content.String() + ", not dug"
	}
	return tile.Content.String()
}
