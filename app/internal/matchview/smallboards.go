package matchview

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/board"
	"github.com/ninesquares/ninesquares/app/internal/names"
	"github.com/ninesquares/ninesquares/app/internal/session"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

var boardNames = [tictactoe.Boards]words.Key{
	"smallBoard.topLeft", "smallBoard.topMiddle", "smallBoard.topRight",
	"smallBoard.middleLeft", "smallBoard.centre", "smallBoard.middleRight",
	"smallBoard.bottomLeft", "smallBoard.bottomMiddle", "smallBoard.bottomRight",
}

func boardName(b tictactoe.Board) string { return words.Say(boardNames[b]) }

// smallBoards presents Ultimate's nine boards.
type smallBoards struct{}

func (smallBoards) dress(s *Screen, b *board.Board, p tictactoe.Position) {
	b.Class += " nested"
	b.OnPoint = func(pointed board.Pointed) { s.pointed = pointed }
	b.Overlay = func() []app.UI { return append([]app.UI{s.zones(p)}, s.overlay(p)...) }
}

func (smallBoards) markCells(p tictactoe.Position, cells []board.Cell) {
	for square := range cells {
		nest(&cells[square], p, tictactoe.Square(square))
	}
}

func (smallBoards) adviceNote(p tictactoe.Position, a protocol.Advice) string {
	other := names.Mark(p.Turn().Other())
	switch {
	case a.SendsTo != nil:
		return words.Say("advice.sendsTo", words.Args{"other": other, "board": boardName(*a.SendsTo)})
	case !p.After(a.Square).Over():
		return words.Say("advice.sendsAnywhere", words.Args{"other": other})
	}
	return ""
}

func (smallBoards) refusal(p tictactoe.Position, _ tictactoe.Square) string {
	if b, sent := p.SentTo(); sent {
		return words.Say("match.pickIn", words.Args{"board": boardName(b)})
	}
	return words.Say("match.pickAnywhere")
}

func (smallBoards) nextMove(p tictactoe.Position) string {
	if p.Over() {
		return ""
	}
	if b, sent := p.SentTo(); sent {
		return words.Say("match.nextIn", words.Args{"board": boardName(b)})
	}
	return words.Say("match.nextAnywhere")
}

// whereSent is the note on a square that leads to p.
func whereSent(p tictactoe.Position) string {
	if b, sent := p.SentTo(); sent {
		return words.Say("square.sendsTo", words.Args{"board": boardName(b)})
	}
	return words.Say("square.sendsAnywhere")
}

// nest adds to a cell what its small board says about it.
func nest(cell *board.Cell, p tictactoe.Position, square tictactoe.Square) {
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
// whether the square pointed at would send the opponent there.
func (s *Screen) zones(p tictactoe.Position) app.UI {
	pointed, previewing := tictactoe.Square(s.pointed.Index), false
	var next tictactoe.Position
	if s.pointed.On && p.Allows(pointed) && !s.Match.Thinking() {
		next, previewing = p.After(pointed), true
	}
	zones := make([]app.UI, tictactoe.Boards)
	for b := range tictactoe.Board(tictactoe.Boards) {
		outcome := p.BoardOutcome(b)
		zones[b] = app.Div().Class("zone", ui.When(p.InPlay(b), "in-play"), ui.When(previewing && next.InPlay(b), "next")).
			DataSet("board", outcome.String()).
			Body(app.If(outcome.Winner() != tictactoe.Empty, func() app.UI { return ui.Art(outcome.String()) }))
	}
	// Two names for one animation, so that a second refusal starts it again.
	event := s.Match.Latest()
	return app.Div().Class("zones", ui.When(event.Kind == session.Refused, "nudge-"+strconv.Itoa(event.Number%2))).Body(zones...)
}
