package huntview

import (
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// previewPress draws only the square that is dug, even if the hunt ends there.
func (s *Screen) previewPress(index int) bool {
	tile, digs := s.playfield().Peek(treasure.Square(index))
	return digs && s.previewSquare(index, cell(tile))
}

// previewPlayAgain covers the last dig, while the new map is still to be made.
func (s *Screen) previewPlayAgain() bool {
	digs := s.Hunt.Game().Moves
	return len(digs) > 0 && s.previewSquare(digs[len(digs)-1], cell(treasure.Tile{}))
}

func (s *Screen) previewSquare(index int, next board.Cell) bool {
	return s.preview.Show(func(i int, cell *board.Cell) bool {
		if i == index {
			cell.Mark, cell.Art, cell.Character, cell.Class, cell.Figures = next.Mark, next.Art, next.Character, next.Class, next.Figures
		}
		return i == index
	})
}
