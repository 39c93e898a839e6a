package board

import "github.com/ninesquares/ninesquares/app/internal/browser"

// step returns the square to which a key moves the focus, as in any grid: the
// arrows stop at the edges, Home and End go along the row, and with Ctrl to a corner.
func step(from, size int, key browser.Key) (to int, moves bool) {
	row, column, last := from/size, from%size, size-1
	switch {
	case key.Alt:
		return from, false
	case key.Name == "Home" && key.Command:
		row, column = 0, 0
	case key.Name == "End" && key.Command:
		row, column = last, last
	case key.Command:
		return from, false
	case key.Name == "Home":
		column = 0
	case key.Name == "End":
		column = last
	case key.Name == "ArrowLeft":
		column = max(column-1, 0)
	case key.Name == "ArrowRight":
		column = min(column+1, last)
	case key.Name == "ArrowUp":
		row = max(row-1, 0)
	case key.Name == "ArrowDown":
		row = min(row+1, last)
	default:
		return from, false
	}
	return row*size + column, true
}
