package board

import (
	"strconv"
	"strings"
)

// Place returns where a square lies, in words.
func Place(index, size int) string {
	return "row " + strconv.Itoa(index/size+1) + ", column " + strconv.Itoa(index%size+1)
}

func label(cell Cell, index, size int) string {
	return "R" + Place(index, size)[1:] + ": " + cell.Words
}

// ReadOut returns a board in words: a small one row by row, and a large one by the squares that hold something.
func ReadOut(cells []Cell, size int) string {
	var sentences []string
	for i, cell := range cells {
		switch {
		case size == keypadSize && i%size == 0:
			sentences = append(sentences, "Row "+strconv.Itoa(i/size+1)+": "+cell.Words+"; "+cells[i+1].Words+"; "+cells[i+2].Words+".")
		case size != keypadSize && !cell.Blank:
			sentences = append(sentences, label(cell, i, size)+".")
		}
	}
	return strings.Join(sentences, " ")
}
