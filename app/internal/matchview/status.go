package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/board"
	"github.com/ninesquares/ninesquares/app/internal/match"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func (s *Screen) status() app.UI {
	game := s.Table.Game()
	side, words := game.Turn(), "'s Turn"
	switch winner := game.Outcome().Winner(); {
	case winner != tictactoe.Empty:
		side, words = winner, " Wins!"
	case game.Over():
		return ui.Status(game.Outcome().String(), app.Span().Class("rest").Text("It's a Draw!"))
	}
	// bdi keeps a right-to-left name from reordering the words after it.
	name := app.Bdi().Class("side-" + side.String()).Text(s.Table.Player(side).Name)
	return ui.Status(game.Outcome().String(), name, app.Span().Class("rest").Text(words))
}

// announcement words the latest event for a screen reader. The status line gives the turn and the result.
func (s *Screen) announcement() string {
	game, event := s.Table.Game(), s.Table.Latest()
	switch event.Kind {
	case match.Moved:
		side := game.At(event.Square)
		return s.Table.Player(side).Name + " played " + match.Letter(side) + " in " + place(game.Position, event.Square) + "." + outlook(game.Position)
	case match.Undone:
		return "Move taken back."
	case match.Redone:
		return "Move played again."
	case match.Started:
		return "New game."
	case match.Opened:
		return game.Variant().Name() + ", " + ui.Count(game.Ply(), "move", "moves") + " played."
	}
	return ""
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
