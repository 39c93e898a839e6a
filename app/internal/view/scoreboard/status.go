package scoreboard

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/position"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A Status is the message of the status line.
type Status struct {
	Key  words.Key
	Args words.Args
}

// Status returns whose turn it is, or who has won.
func (s Scoreboard) Status() Status {
	switch game := s.Table.Position(); {
	case game.Outcome() == tictactoe.Draw:
		return Status{Key: "match.drawn"}
	case game.Over() && s.isYou(subject(game)) && s.Table.Player(subject(game)).Person.Shown() == "":
		return Status{Key: "match.youWon"}
	case !game.Over() && s.isYou(subject(game)):
		return Status{Key: "match.yourTurn"}
	case game.Over():
		return Status{"match.won", words.Args{"name": s.Name(subject(game))}}
	default:
		return Status{"match.turn", words.Args{"name": s.Name(subject(game))}}
	}
}

// subject returns the side that the status line speaks of, or Empty after a draw.
func subject(game tictactoe.Game) tictactoe.Mark {
	if game.Over() {
		return game.Outcome().Winner()
	}
	return game.Turn()
}

// StatusLine draws a status above the board, with whoever it speaks of in their mark's colour.
func (s Scoreboard) StatusLine(status Status) app.UI {
	game := s.Table.Position()
	outcome, colour := game.Outcome().String(), "side-"+subject(game).String()
	name, named := status.Args["name"].(string)
	if !named {
		return ui.Status(outcome, app.Span().Class(colour).Text(words.Say(status.Key)))
	}
	// bdi keeps a right-to-left name from reordering the words around it.
	return ui.Status(outcome, ui.Around(status.Key, status.Args, "name", app.Elem("bdi").Class(colour).Text(name))...)
}

// ReadOut returns the whole screen in words, where the board shows p as cells.
func (s Scoreboard) ReadOut(status Status, p tictactoe.Position, cells []board.Cell) string {
	line := words.Say(status.Key, status.Args)
	if !p.Over() {
		line = board.Sentence(line)
	}
	wins := func(side tictactoe.Mark) string {
		return words.Say("readOut.wins", words.Args{"name": s.Name(side), "n": s.Table.Wins(side), "mark": names.Mark(side)})
	}
	return words.Sentences(
		board.Sentence(names.Variant(p.Variant())), line, position.NextMove(p),
		board.ReadOut(cells, p.Variant().Size()), wins(tictactoe.X), wins(tictactoe.O),
	)
}
