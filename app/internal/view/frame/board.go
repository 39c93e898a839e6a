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

// Scene returns the scene for a position of the game on the table, with its players' characters.
func (f *Frame) Scene(p tictactoe.Position, cells []board.Cell) *position.Scene {
	scene := &position.Scene{Position: p, Cells: cells, Owners: f.Scoreboard().Owners()}
	if event := f.Table.Latest(); event.Kind == session.Refused {
		scene.Refusal = event.Number
	}
	return scene
}

// PlayScene is Scene for the position that play has reached. It celebrates a win that a
// person here has just made, and teaches the variant until this pairing has a score.
func (f *Frame) PlayScene(cells []board.Cell) *position.Scene {
	scene := f.Scene(f.Table.Position().Position, cells)
	scene.Celebrates = f.Table.Latest().Kind == session.Moved && f.Table.Holder(scene.Position.Outcome().Winner()) == session.Here
	scene.Teaches = f.Table.Tally() == score.Tally{}
	return scene
}

// Preview draws the marks that a press adds or takes away, a frame ahead of the rest. It reports whether there were any.
func (f *Frame) Preview(next tictactoe.Position, owners position.Owners) bool {
	return f.board.Preview(next, owners)
}

// ExplainRefusal says why a square cannot be played, if the board does not make that plain.
func (f *Frame) ExplainRefusal(p tictactoe.Position, square tictactoe.Square) {
	if why := position.Refusal(p, square); why != "" {
		f.Host.Remark(why)
	}
}
