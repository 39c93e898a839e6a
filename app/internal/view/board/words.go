package board

import "github.com/ninesquares/ninesquares/app/internal/words"

// Coordinates returns where a square lies, in words.
func Coordinates(index, size int) string {
	return words.Say("board.coordinates", words.Args{"row": index/size + 1, "column": index%size + 1})
}

func label(cell Cell, index, size int) string {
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
