package matchview

import (
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func cells(p tictactoe.Position) []board.Cell {
	cells := unmarkedCells(p)
	if square, found := p.Last(); found {
		cells[square].Note("last", words.Say("square.lastMove"))
	}
	markLine(p, cells)
	return cells
}

// unmarkedCells shows what the rules say of each square, and nothing of how the game got there.
func unmarkedCells(p tictactoe.Position) []board.Cell {
	cells := make([]board.Cell, p.Variant().Squares())
	for square := range tictactoe.Square(len(cells)) {
		cells[square] = markedCell(p.At(square))
		cells[square].Closed = !p.Allows(square)
	}
	presenterOf(p).markCells(p, cells)
	return cells
}

func markedCell(mark tictactoe.Mark) board.Cell {
	if mark == tictactoe.Empty {
		return board.Cell{Mark: mark.String(), Words: words.Say("square.empty"), Blank: true}
	}
	return board.Cell{Mark: mark.String(), Art: mark.String(), Words: names.Mark(mark)}
}
