package frame

import (
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/position"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// Board draws a scene.
func (f *Frame) Board(scene *position.Scene) *board.Board { return f.board.Draw(scene, f.Settings) }

// Scene returns the scene for a position of the game on the table.
func (f *Frame) Scene(p tictactoe.Position, cells []board.Cell) *position.Scene {
	event := f.Table.Latest()
	scene := &position.Scene{Position: p, Cells: cells, Moves: f.Table.Position().Moves(), Moment: event.Number}
	if event.Kind == session.Refused {
		scene.Refusal = event.Number
	}
	return scene
}

// Caption explains an odd ending, or teaches the variant until this pairing has a score. It may be "".
func (f *Frame) Caption() string {
	p := f.Table.Position().Position
	if p.Over() {
		return position.WhyEnded(p)
	}
	if lesson := position.Lesson(p); lesson != "" && f.Table.Tally() == (score.Tally{}) {
		return lesson
	}
	return ""
}

// Preview draws the marks that a press adds or takes away, a frame ahead of the rest. It reports whether there were any.
func (f *Frame) Preview(next tictactoe.Position) bool { return f.board.Preview(next) }

// ExplainRefusal says why a square cannot be played, if the board does not make that plain. Any other press ends the remark.
func (f *Frame) ExplainRefusal(p tictactoe.Position, square tictactoe.Square) {
	f.Host.Remark(position.Refusal(p, square))
}
