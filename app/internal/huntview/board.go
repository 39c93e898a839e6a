package huntview

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/board"
	"github.com/ninesquares/ninesquares/app/internal/hunt"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

var characters = [...]string{treasure.Hidden: "?", treasure.Tree: "🌳", treasure.Treasure: "💰", treasure.Bomb: "💣"}

func (s *Screen) board(view treasure.View) app.UI {
	celebrate := view.Outcome == treasure.Won && s.Trail.Latest().Kind == hunt.Dug
	b := &board.Board{
		Label:    "Treasure map",
		Class:    "map",
		Size:     view.Size,
		Cells:    s.cells(view),
		Numbered: s.Store.Settings.Get().Numbers,
		Overlay:  func() []app.UI { return []app.UI{app.If(celebrate, ui.Confetti)} },
		OnPress:  s.press,
	}
	if hasClues(view) {
		b.Class += " clues" + ui.When(view.Outcome != treasure.Playing, " over")
		b.OnPoint = func(pointed board.Pointed) { s.pointed = pointed }
		b.OnFlag = func(index int) { s.Trail.ToggleFlag(treasure.Square(index)) }
	}
	return b
}

func (s *Screen) press(index int) {
	square, view := treasure.Square(index), s.Trail.View()
	if index >= len(view.Tiles) || !hasClues(view) || view.Outcome != treasure.Playing {
		s.Trail.Press(square)
		return
	}
	switch tile := view.Tiles[index]; {
	case tile.Dug:
		s.pointed = board.Pointed{Index: index, On: true}
		s.Host.Remark("This tree: " + numbers(tile) + ".")
	case s.flagging:
		s.Trail.ToggleFlag(square)
		return
	case s.Trail.Flagged(square):
		s.Host.Remark("That square has a flag. Take it off to dig there.")
	case !tile.Diggable:
		s.Host.Remark("Too far. Dig above, below or beside a tree.")
	}
	s.Trail.Press(square)
	if s.Trail.Latest().Kind == hunt.Dug {
		s.pointed.On = false // A new tree lights nothing up until it is asked to.
		s.learnByDoing()
	}
}

func (s *Screen) cells(view treasure.View) []board.Cell {
	cells := make([]board.Cell, len(view.Tiles))
	for i, tile := range view.Tiles {
		// At the end of Classic only the treasure and the bomb are worth pointing out.
		if !hasClues(view) && !tile.Dug && tile.Content == treasure.Tree {
			tile.Content = treasure.Hidden
		}
		cells[i] = cell(tile)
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

func markHint(cells []board.Cell, hint treasure.Hint) {
	for _, tree := range hint.Trees {
		cells[tree].Note("proof", "outlined")
	}
	for _, tree := range hint.Earlier {
		cells[tree].Note("earlier-proof", "helps the proof")
	}
	for _, bomb := range hint.Bombs {
		cells[bomb].Art = "bomb"
		cells[bomb].Note("proven-bomb", "must be a bomb")
	}
	if star := &cells[hint.Square]; star.Art != "flag" {
		star.Art = ""
	}
	cells[hint.Square].Star()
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
