package position

import (
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A presenter shows what a variant has beyond a grid of marks. Its texts may be "".
type presenter interface {
	decorate(b *board.Board, scene *Scene, state *Board)
	markCells(p tictactoe.Position, cells []board.Cell)
	lesson(p tictactoe.Position) string
	nextMove(p tictactoe.Position) string
	refusal(p tictactoe.Position, square tictactoe.Square) string
	adviceNote(p tictactoe.Position, a analysis.Advice) string
}

func presenterOf(p tictactoe.Position) presenter {
	return [...]presenter{
		tictactoe.PlainGrid:   plainGrid{},
		tictactoe.FadingMarks: fadingMarks{},
		tictactoe.SmallBoards: smallBoards{},
	}[p.Variant().Presentation()]
}

// NextMove says what limits the next move, which a sighted player sees on the board. It may be "".
func NextMove(p tictactoe.Position) string { return presenterOf(p).nextMove(p) }

// Refusal says why a square cannot be played. It is "" if it can be, or if the board makes the reason plain.
func Refusal(p tictactoe.Position, square tictactoe.Square) string {
	if p.Over() || p.Allows(square) {
		return ""
	}
	return presenterOf(p).refusal(p, square)
}

// AdviceNote is what the variant has to add to a piece of advice. It may be "".
func AdviceNote(p tictactoe.Position, a analysis.Advice) string {
	return presenterOf(p).adviceNote(p, a)
}

type plainGrid struct{}

func (plainGrid) decorate(*board.Board, *Scene, *Board) {}

func (plainGrid) markCells(tictactoe.Position, []board.Cell) {}

func (plainGrid) lesson(tictactoe.Position) string { return "" }

func (plainGrid) nextMove(tictactoe.Position) string { return "" }

func (plainGrid) refusal(tictactoe.Position, tictactoe.Square) string { return "" }

func (plainGrid) adviceNote(tictactoe.Position, analysis.Advice) string { return "" }

type fadingMarks struct{ plainGrid }

func (fadingMarks) markCells(p tictactoe.Position, cells []board.Cell) {
	if square, found := p.Fading(); found {
		cells[square].Note("fading", words.Say("square.fading"))
	}
}

func (fadingMarks) nextMove(p tictactoe.Position) string {
	if square, found := p.Fading(); found {
		return words.Say("match.vanishesNext", words.Args{"mark": names.Mark(p.Turn()), "coordinates": Coordinates(p, square)})
	}
	return ""
}

func (fadingMarks) refusal(p tictactoe.Position, square tictactoe.Square) string {
	if fading, found := p.Fading(); found && fading == square {
		return words.Say("match.stillFading")
	}
	return ""
}
