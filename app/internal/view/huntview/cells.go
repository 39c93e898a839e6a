package huntview

import (
	"strconv"

	"github.com/ninesquares/ninesquares/app/internal/play/hunt"
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

var emoji = [...]string{treasure.Hidden: "?", treasure.Tree: "🌳", treasure.Treasure: "💰", treasure.Bomb: "💣"}

func (s *Screen) cells(view treasure.View) []board.Cell {
	if guess := s.guessOnShow(); guess != nil {
		return guessCells(guess)
	}
	cells := make([]board.Cell, len(view.Tiles))
	for i, tile := range view.Tiles {
		cells[i] = cell(tile)
		switch {
		case tile.Dug:
		case !view.HasClues():
			if tile.Content == treasure.Tree { // At the end only the treasure and the bomb are worth pointing out.
				cells[i] = cell(treasure.Tile{})
			}
		case tile.Content == treasure.Hidden:
			s.markGround(&cells[i], treasure.Square(i), tile)
		case tile.Content == treasure.Tree && !tile.WasSafe, view.Outcome == treasure.Won && !view.Counted(treasure.Square(i)):
			cells[i] = bareGround()
		}
	}
	if walks := hunt.Trail(&view, s.playfield().Digs()); view.Outcome == treasure.Won && walks != nil {
		for _, square := range walks[len(walks)-1] {
			cells[square].Note("en-route", words.Say("square.onRoute"))
		}
	}
	if tour := s.Hunt.Tour(); tour != nil {
		markLesson(cells, &view, tour)
		return cells
	}
	if hint, taken := s.Hunt.Hint(); taken {
		markHint(cells, hint, view.Tiles)
	} else if s.pointed.On && view.Outcome != treasure.Won {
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

func bareGround() board.Cell {
	c := cell(treasure.Tile{})
	c.Art, c.Blank = "", true
	return c
}

var notes = [...]struct {
	art, class string
	says       words.Key
}{
	hunt.Flag:          {"flag", "flagged", "square.flagged"},
	hunt.Safe:          {"dot", "noted-safe", "square.notedSafe"},
	hunt.MaybeTreasure: {"ring", "noted-treasure", "square.notedTreasure"},
}

func (s *Screen) markGround(c *board.Cell, square treasure.Square, tile treasure.Tile) {
	note := s.playfield().NoteOn(square)
	if tile.Diggable {
		c.Note("diggable", words.Say("square.diggable"))
	} else {
		c.Art = ""
	}
	if c.Blank = note == hunt.NoNote; !c.Blank {
		c.Art = notes[note].art
		c.Note(notes[note].class, words.Say(notes[note].says))
	}
	c.Closed = s.playfield().Tool() == hunt.Spade && (!tile.Diggable || note == hunt.Flag)
}

func cell(tile treasure.Tile) board.Cell {
	c := board.Cell{
		Mark:      treasure.Hidden.String(),
		Words:     describe(tile),
		Art:       tile.Content.String(),
		Character: emoji[tile.Content],
		Closed:    !tile.Diggable,
	}
	switch {
	case tile.Dug:
		c.Mark, c.Class = tile.Content.String(), "dug "+tile.Content.String()
	case tile.Content != treasure.Hidden:
		c.Note("revealed "+tile.Content.String(), words.Say("square.notDug"))
	}
	if tile.Steps > 0 {
		c.Art, c.Figures = "", [2]string{strconv.Itoa(tile.Steps), strconv.Itoa(tile.Bombs)}
		c.Class += ui.When(tile.Bombs == 0, " calm")
	}
	if tile.WasSafe {
		c.Note("was-safe", words.Say("square.wasSafe"))
		if tile.Content != treasure.Treasure { // The style sheet gives that a small tick beside it.
			c.Art = "tick"
		}
	}
	return c
}

var contents = [...]words.Key{
	treasure.Hidden: "square.hidden", treasure.Tree: "square.tree", treasure.Treasure: "square.treasure", treasure.Bomb: "square.bomb",
}

func describe(tile treasure.Tile) string {
	if tile.Steps > 0 {
		return words.Notes(words.Say("square.steps", words.Args{"n": tile.Steps}), words.Say("square.bombsAround", words.Args{"n": tile.Bombs}))
	}
	return words.Say(contents[tile.Content])
}
