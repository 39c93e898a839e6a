package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/board"
	"github.com/ninesquares/ninesquares/app/internal/match"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// subject returns the side that the status line speaks of, or Empty after a draw.
func subject(game tictactoe.Game) tictactoe.Mark {
	if game.Over() {
		return game.Outcome().Winner()
	}
	return game.Turn()
}

func (s *Screen) statusWords() (name, rest string) {
	switch game := s.Table.Game(); {
	case game.Outcome() == tictactoe.Draw:
		return "", "It's a Draw!"
	case game.Over():
		return s.Table.Player(subject(game)).Name, " Wins!"
	default:
		return s.Table.Player(subject(game)).Name, "'s Turn"
	}
}

func (s *Screen) status() app.UI {
	game := s.Table.Game()
	name, rest := s.statusWords()
	// bdi keeps a right-to-left name from reordering the words after it.
	return ui.Status(game.Outcome().String(), app.Elem("bdi").Class("side-"+subject(game).String()).Text(name), app.Span().Text(rest))
}

// announcer tells of the latest event. The status line gives the turn and the result.
func (s *Screen) announcer() app.UI {
	game, event := s.Table.Game(), s.Table.Latest()
	a := &ui.Announcer{Host: s.Host, Event: event.Number}
	switch mover := game.Turn().Other(); event.Kind {
	case match.Moved:
		a.Words = s.Table.Player(mover).Name + " played " + place(game.Position, event.Square) + "." + outlook(game.Position)
		a.Cue = s.cue(game)
	case match.Undone:
		a.Words = "Move taken back."
	case match.Redone:
		a.Words = "Move played again."
	case match.Started:
		a.Words = "New game."
	case match.Opened:
		a.Words = game.Variant().Name() + ", " + ui.Count(game.Ply(), "move", "moves") + " played."
	}
	return a
}

func (s *Screen) cue(game tictactoe.Game) ui.Cue {
	switch {
	case game.Outcome() == tictactoe.Draw:
		return ui.Drawn
	case game.Over() && s.Table.Player(subject(game)).Computer:
		return ui.Lost
	case game.Over():
		return ui.Won
	case game.Turn() == tictactoe.O:
		return ui.HighTap
	}
	return ui.LowTap
}

// outlook says what limits the next move, which a sighted player sees on the board.
func outlook(p tictactoe.Position) string {
	if square, found := p.Fading(); found {
		return " The " + match.Letter(p.Turn()) + " in " + place(p, square) + " vanishes next."
	}
	if p.Variant().Nested() && !p.Over() {
		return " Next move in " + whereToPlay(p) + "."
	}
	return ""
}

func place(p tictactoe.Position, square tictactoe.Square) string {
	return board.Place(int(square), p.Variant().Size())
}
