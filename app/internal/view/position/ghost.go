package position

import (
	"strconv"
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

const ghostClass = "ghost-move"

// Ghosts returns where legal moves lead from p, with the last few as numbered ghosts, and the rest faint.
// A square that is played twice has the later number, and a mark that has vanished has none.
func Ghosts(p tictactoe.Position, moves []tictactoe.Square, numbered int) (tictactoe.Position, []board.Cell) {
	numbers := make([]int, p.Variant().Squares())
	for i, square := range moves {
		p, numbers[square] = p.After(square), i+1
	}
	marked := PlainCells(p)
	markLine(p, marked)
	for square, n := range numbers {
		if cell := &marked[square]; n > 0 && p.At(tictactoe.Square(square)) != tictactoe.Empty {
			class := "proposed"
			if n > len(moves)-numbered {
				class, cell.Figures[0] = ghostClass, strconv.Itoa(n)
			}
			cell.Note(class, words.Say("square.ghost", words.Args{"number": n}))
		}
	}
	return p, marked
}

// Proposed is Cells, with legal moves that are not yet part of the game as ghosts on its empty squares.
func Proposed(p tictactoe.Position, moves []tictactoe.Square) []board.Cell {
	cells := Cells(p)
	for _, square := range moves {
		if cell := &cells[square]; cell.Blank {
			cell.Art, cell.Blank = p.Turn().String(), false
			cell.Note("proposed", words.Say("square.proposed", words.Args{"mark": names.Mark(p.Turn())}))
		}
		p = p.After(square)
	}
	return cells
}

func hasGhosts(cells []board.Cell) bool {
	for i := range cells {
		if strings.Contains(cells[i].Class, ghostClass) {
			return true
		}
	}
	return false
}

// GhostWords reads out legal moves from p, for those who cannot see the ghosts.
func GhostWords(p tictactoe.Position, moves []tictactoe.Square) string {
	sentences := make([]string, len(moves))
	for i, square := range moves {
		sentences[i] = MoveWords(i+1, p.Turn(), Coordinates(p, square))
		p = p.After(square)
	}
	return words.Sentences(sentences...)
}

// MoveWords reads out one numbered move.
func MoveWords(number int, side tictactoe.Mark, where string) string {
	return words.Say("line.move", words.Args{"number": number, "mark": names.Mark(side), "coordinates": where})
}
