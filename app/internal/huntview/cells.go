package huntview

import (
	"strconv"

	"github.com/ninesquares/ninesquares/app/internal/board"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

var characters = [...]string{treasure.Hidden: "?", treasure.Tree: "🌳", treasure.Treasure: "💰", treasure.Bomb: "💣"}

func (s *Screen) cells(view treasure.View) []board.Cell {
	cells := make([]board.Cell, len(view.Tiles))
	for i, tile := range view.Tiles {
		// At the end of Classic only the treasure and the bomb are worth pointing out.
		if !hasClues(view) && !tile.Dug && tile.Content == treasure.Tree {
			tile.Content = treasure.Hidden
		}
		cells[i] = cell(tile)
		if !tile.Dug && tile.Content == treasure.Tree && !tile.WasSafe {
			cells[i].Art = "" // Bare ground lets the bombs and the treasure stand out.
		}
		if hasClues(view) && tile.Content == treasure.Hidden {
			s.markGround(&cells[i], treasure.Square(i), tile)
		}
	}
	if hint, taken := s.Trail.Hint(); taken {
		markHint(cells, hint)
	}
	if s.pointed.On {
		ring, around := view.SpokenOf(treasure.Square(s.pointed.Index))
		for _, square := range ring {
			cells[square].Class += " ring"
		}
		for _, square := range around {
			cells[square].Class += " around"
		}
	}
	return cells
}

func (s *Screen) markGround(c *board.Cell, square treasure.Square, tile treasure.Tile) {
	if tile.Diggable {
		c.Note("diggable", "can be dug")
	} else {
		c.Art = ""
	}
	if s.Trail.Flagged(square) {
		c.Art = "flag"
		c.Note("flagged", "flagged")
	}
	c.Blank = !s.Trail.Flagged(square)
	c.Closed = !s.flagging && (!tile.Diggable || s.Trail.Flagged(square))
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
		c.Note("revealed "+tile.Content.String(), "not dug")
	}
	if tile.Steps > 0 {
		c.Figures = [2]string{strconv.Itoa(tile.Steps), strconv.Itoa(tile.Bombs)}
		c.Class += ui.When(tile.Bombs == 0, " calm")
	}
	if tile.WasSafe {
		c.Art = "tick"
		c.Note("was-safe", "was safe")
	}
	return c
}

func words(tile treasure.Tile) string {
	if tile.Steps > 0 {
		return "tree, " + numbers(tile)
	}
	return tile.Content.String()
}

func numbers(tile treasure.Tile) string {
	return ui.Count(tile.Steps, "step", "steps") + " to the treasure, " + ui.Count(tile.Bombs, "bomb", "bombs") + " around"
}
