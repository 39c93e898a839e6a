package matchview

import (
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// The previews draw only the marks that a press adds or takes away.

func (s *Screen) previewPress(index int) bool {
	square := tictactoe.Square(index)
	return s.Match.Allows(square) && !s.explainsHint() && s.previewMarks(s.Match.Position().After(square))
}

func (s *Screen) previewUndo() bool {
	return s.Match.CanUndo() && s.previewMarks(s.Match.Position().Rewind(s.Match.UndoPly()).Position)
}

func (s *Screen) previewReset() bool {
	return s.previewMarks(s.Match.Position().Rewind(s.Match.ResetPly()).Position)
}

func (s *Screen) previewMarks(next tictactoe.Position) bool {
	return s.preview.Show(func(index int, cell *board.Cell) bool {
		mark := next.At(tictactoe.Square(index))
		if cell.Mark == mark.String() {
			return false
		}
		cell.Mark, cell.Art, cell.Figures = mark.String(), ui.When(mark != tictactoe.Empty, mark.String()), [2]string{}
		s.setOwner(cell)
		return true
	})
}
