// Package position draws a position of Tic-tac-toe in any variant, as a board, a picture or words.
// It knows nothing of who plays, or of the mode that shows it.
package position

import (
	"strconv"

	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// Cells returns the squares of a position, with its last move and any line marked.
func Cells(p tictactoe.Position) []board.Cell {
	cells := PlainCells(p)
	if square, found := p.Last(); found {
		cells[square].Note("last", words.Say("square.lastMove"))
	}
	markLine(p, cells)
	return cells
}

// PlainCells shows what the rules say of each square, and nothing of how the game got there.
func PlainCells(p tictactoe.Position) []board.Cell {
	cells := make([]board.Cell, p.Variant().Squares())
	for square := range tictactoe.Square(len(cells)) {
		cells[square] = Cell(p.At(square))
		cells[square].Closed = !p.Allows(square)
	}
	presenterOf(p).markCells(p, cells)
	return cells
}

// numberedLine is the shortest line whose games are long enough to want move numbers.
const numberedLine = 5

func numberMoves(cells []board.Cell, moves []tictactoe.Square) {
	for i, square := range moves {
		if cell := &cells[square]; cell.Mark != tictactoe.Empty.String() {
			cell.Figures[0] = strconv.Itoa(i + 1)
			cell.Note("move-number", words.Say("square.moveNumber", words.Args{"number": i + 1}))
		}
	}
}

// Cell returns a square that holds mark.
func Cell(mark tictactoe.Mark) board.Cell {
	if mark == tictactoe.Empty {
		return board.Cell{Mark: mark.String(), Words: words.Say("square.empty"), Blank: true}
	}
	return board.Cell{Mark: mark.String(), Art: mark.String(), Words: names.Mark(mark)}
}

// Coordinates returns where a square lies, in words.
func Coordinates(p tictactoe.Position, square tictactoe.Square) string {
	return board.Coordinates(int(square), p.Variant().Size())
}
