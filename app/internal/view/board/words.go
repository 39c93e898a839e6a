package board

import (
	"strconv"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

// Lettered reports whether a board's squares go by a letter and a number, as Gomoku players write them.
func Lettered(size int) bool { return size >= largeSize }

// Coordinates returns where a square lies: "f6" on a lettered board, whose rows count from the bottom, and otherwise in words.
func Coordinates(index, size int) string {
	if Lettered(size) {
		return columnLetter(index%size) + strconv.Itoa(size-index/size)
	}
	return words.Say("board.coordinates", words.Args{"row": index/size + 1, "column": index%size + 1})
}

// BriefCoordinates is Coordinates for a list.
func BriefCoordinates(index, size int) string {
	if Lettered(size) {
		return Coordinates(index, size)
	}
	return strconv.Itoa(index/size+1) + "," + strconv.Itoa(index%size+1)
}

func columnLetter(column int) string { return string(rune('a' + column)) }

func label(cell Cell, index, size int) string {
	if Lettered(size) {
		return words.Say("board.letteredLabel", words.Args{"coordinates": Coordinates(index, size), "content": cell.Words})
	}
	return words.Say("board.squareLabel", words.Args{"row": index/size + 1, "column": index%size + 1, "content": cell.Words})
}

// ReadOut returns a board in words: a small one row by row, and a large one by the squares that hold something.
func ReadOut(cells []Cell, size int) string {
	var sentences []string
	for i, cell := range cells {
		switch {
		case size == keypadSize && i%size == 0:
			sentences = append(sentences, words.Say("readOut.row", words.Args{
				"row": i/size + 1, "first": cell.Words, "second": cells[i+1].Words, "third": cells[i+2].Words,
			}))
		case size != keypadSize && !cell.Blank:
			sentences = append(sentences, Sentence(label(cell, i, size)))
		}
	}
	return words.Sentences(sentences...)
}

// Sentence closes a name or a heading, so that a screen reader pauses after it.
func Sentence(line string) string { return words.Say("readOut.line", words.Args{"line": line}) }
