package position

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A Scene is what a board shows in one drawing, and who hears its presses.
type Scene struct {
	Position tictactoe.Position
	Cells    []board.Cell
	// Moves are those of the game, which Cells may show only some of.
	Moves []tictactoe.Square
	// Waiting is set while it is not the player's turn.
	Waiting bool
	// Moment is as in board.Board.
	Moment int
	// Refusal is the number of the latest event if that was a refused press, and otherwise 0.
	Refusal int

	// OnPress and OnPreview are as in board.Board.
	OnPress   func(index int)
	OnPreview func(index int) bool
}

// A Board draws scenes. It keeps what has to last from one drawing to the next.
type Board struct {
	pointed board.Pointed
	preview board.Preview
}

// Draw returns the board for a scene.
func (b *Board) Draw(scene *Scene, settings store.Settings) *board.Board {
	p, cells := scene.Position, scene.Cells
	drawn := &board.Board{
		Label:     words.Say("match.board", words.Args{"variant": names.Variant(p.Variant())}),
		Class:     "turn-" + p.Turn().String() + " outcome-" + p.Outcome().String() + ui.When(hasGhosts(cells), " imagined"),
		Size:      p.Variant().Size(),
		Cells:     cells,
		Waiting:   scene.Waiting,
		Numbered:  settings.Numbers.On,
		SecondTap: settings.SecondTap.On,
		Ghost:     p.Turn().String(),
		Moment:    scene.Moment,
		Overlay:   scene.overlay,
		OnPress:   scene.OnPress,
		OnPreview: scene.OnPreview,
		Preview:   &b.preview,
	}
	if settings.MoveNumbers.On && p.Variant().LineLength() >= numberedLine && !hasGhosts(cells) {
		numberMoves(cells, scene.Moves)
	}
	presenterOf(p).decorate(drawn, scene, b)
	return drawn
}

// Preview draws only the marks that differ in next, ahead of the rest of the page. It reports whether any did.
func (b *Board) Preview(next tictactoe.Position) bool {
	return b.preview.Show(func(index int, cell *board.Cell) bool {
		mark := next.At(tictactoe.Square(index))
		if cell.Mark == mark.String() {
			return false
		}
		cell.Mark, cell.Art, cell.Figures = mark.String(), ui.When(mark != tictactoe.Empty, mark.String()), [2]string{}
		return true
	})
}

func (s *Scene) overlay() []app.UI {
	p := s.Position
	var parts []app.UI
	for _, line := range winningLines(p) {
		parts = append(parts, board.Strike(p.Variant().Size(), line))
	}
	return parts
}
