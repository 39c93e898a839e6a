package position

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

var boardNames = [tictactoe.Boards]words.Key{
	"smallBoard.topLeft", "smallBoard.topMiddle", "smallBoard.topRight",
	"smallBoard.middleLeft", "smallBoard.centre", "smallBoard.middleRight",
	"smallBoard.bottomLeft", "smallBoard.bottomMiddle", "smallBoard.bottomRight",
}

// BoardName names one of Ultimate's small boards.
func BoardName(b tictactoe.Board) string { return words.Say(boardNames[b]) }

// smallBoards presents Ultimate's nine boards.
type smallBoards struct{}

func (smallBoards) decorate(b *board.Board, scene *Scene, state *Board) {
	p := scene.Position
	b.Class += " nested"
	b.OnPoint = func(pointed board.Pointed) { state.pointed = pointed }
	// shown follows the move that is pointed at, if any is.
	shown, pointed := p, tictactoe.Square(state.pointed.Index)
	if state.pointed.On && p.Allows(pointed) && !b.Waiting {
		shown = p.After(pointed)
	}
	b.Overlay = func() []app.UI { return append([]app.UI{scene.zones(&shown)}, scene.overlay()...) }
}

func (smallBoards) markCells(p tictactoe.Position, cells []board.Cell) {
	for square := range cells {
		markNested(&cells[square], p, tictactoe.Square(square))
	}
}

func (smallBoards) adviceNote(p tictactoe.Position, a analysis.Advice) string {
	other := names.Mark(p.Turn().Other())
	switch {
	case a.SendsTo != nil:
		return words.Say("advice.sendsTo", words.Args{"other": other, "board": BoardName(*a.SendsTo)})
	case !p.After(a.Square).Over():
		return words.Say("advice.sendsAnywhere", words.Args{"other": other})
	}
	return ""
}

func (smallBoards) refusal(p tictactoe.Position, _ tictactoe.Square) string {
	if b, sent := p.SentTo(); sent {
		return words.Say("match.pickIn", words.Args{"board": BoardName(b)})
	}
	return words.Say("match.pickAnywhere")
}

func (smallBoards) nextMove(p tictactoe.Position) string {
	if p.Over() {
		return ""
	}
	if b, sent := p.SentTo(); sent {
		return words.Say("match.nextIn", words.Args{"board": BoardName(b)})
	}
	return words.Say("match.nextAnywhere")
}

// whereSent is the note on a square that leads to p.
func whereSent(p tictactoe.Position) string {
	if b, sent := p.SentTo(); sent {
		return words.Say("square.sendsTo", words.Args{"board": BoardName(b)})
	}
	return words.Say("square.sendsAnywhere")
}

// markNested adds to a cell what its small board says about it.
func markNested(cell *board.Cell, p tictactoe.Position, square tictactoe.Square) {
	b, _ := tictactoe.BoardOf(square)
	cell.Class += ui.When(b%2 == 1, " odd-board")
	switch outcome := p.BoardOutcome(b); {
	case outcome == tictactoe.Draw:
		cell.Note("", words.Say("square.inDrawnBoard"))
	case outcome != tictactoe.Playing:
		cell.Note("held-"+outcome.String(), words.Say("square.inWonBoard", words.Args{"mark": names.Mark(outcome.Winner())}))
	case p.Allows(square):
		cell.Note("playable", whereSent(p.After(square)))
	case p.At(square) == tictactoe.Empty:
		cell.Note("", words.Say("square.notInPlay"))
	}
}

// zones lays over each small board who holds it, whether it is in play, and
// whether the square pointed at would send the opponent there, as next has it.
func (s *Scene) zones(next *tictactoe.Position) app.UI {
	p := &s.Position
	previewing := next.Ply() > p.Ply()
	zones := make([]app.UI, tictactoe.Boards)
	var inLine [tictactoe.Boards]bool
	for _, square := range p.Line() {
		b, _ := tictactoe.BoardOf(square)
		inLine[b] = true
	}
	var imagined [tictactoe.Boards]bool
	for square := range s.Cells {
		b, _ := tictactoe.BoardOf(tictactoe.Square(square))
		imagined[b] = imagined[b] || hasGhosts(s.Cells[square:square+1])
	}
	for b := range tictactoe.Board(tictactoe.Boards) {
		outcome := p.BoardOutcome(b)
		zones[b] = app.Div().Class("zone", ui.When(p.InPlay(b), "in-play"), ui.When(previewing && next.InPlay(b), "next"), ui.When(inLine[b], "in-line")).
			Class(ui.When(imagined[b], "imagined")).
			DataSet("board", outcome.String()).
			Body(app.If(outcome.Winner() != tictactoe.Empty, func() app.UI { return ui.Art(outcome.Winner().String()) }))
	}
	// Two names for one animation, so that a second refusal starts it again.
	return app.Div().Class("zones", ui.When(p.Ply() == 0, "all-open"), ui.When(s.Refusal > 0, "nudge-"+strconv.Itoa(s.Refusal%2))).Body(zones...)
}
