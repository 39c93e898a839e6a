package matchview

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// subject returns the side that the status line speaks of, or Empty after a draw.
func subject(game tictactoe.Game) tictactoe.Mark {
	if game.Over() {
		return game.Outcome().Winner()
	}
	return game.Turn()
}

func (s *Screen) statusMessage() (words.Key, words.Args) {
	switch game := s.Match.Position(); {
	case s.Match.SeatTaken():
		return "match.taken", nil
	case game.Outcome() == tictactoe.Draw:
		return "match.drawn", nil
	case game.Over():
		return "match.won", words.Args{"name": s.name(subject(game))}
	default:
		return "match.turn", words.Args{"name": s.name(subject(game))}
	}
}

func (s *Screen) status() app.UI {
	game := s.Match.Position()
	key, args := s.statusMessage()
	name, named := args["name"].(string)
	// bdi keeps a right-to-left name from reordering the words around it.
	bdi := app.Elem("bdi").Class("side-" + subject(game).String()).Text(name)
	if !named {
		return ui.Status(game.Outcome().String(), ui.Art("draw"), bdi, app.Span().Text(words.Say(key)))
	}
	// The picture says it to those who cannot read.
	picture := ui.Art(cmp.Or(portrait(s.Match.Player(subject(game))), subject(game).String()))
	return ui.Status(game.Outcome().String(), append([]app.UI{picture}, ui.Around(key, args, "name", bdi)...)...)
}

// announcer tells of the latest event. The status line gives the turn and the result.
func (s *Screen) announcer() app.UI {
	game, event := s.Match.Position(), s.Match.Latest()
	a := &ui.Announcer{Host: s.Host, Event: event.Number}
	switch mover := game.Turn().Other(); event.Kind {
	case session.Moved:
		played := words.Say("match.played", words.Args{"name": s.name(mover), "coordinates": coordinates(game.Position, tictactoe.Square(event.Square))})
		a.Words = words.Sentences(played, presenterOf(game.Position).nextMove(game.Position), whyEnded(game.Position))
		a.Cue = s.cue(game)
	case session.Undone:
		a.Words = words.Say("match.undone")
	case session.Redone:
		a.Words = words.Say("match.redone")
	case session.Started:
		a.Words = words.Say("match.started")
	case session.Opened:
		a.Words = words.Say("match.opened", words.Args{"variant": names.Variant(game.Variant()), "n": game.Ply()})
	}
	return a
}

func (s *Screen) cue(game tictactoe.Game) ui.Cue {
	switch {
	case game.Outcome() == tictactoe.Draw:
		return ui.Drawn
	case game.Over() && s.Match.Player(subject(game)).Holder != session.Here:
		return ui.Lost
	case game.Over():
		return ui.Won
	case game.Turn() == tictactoe.O:
		return ui.HighTap
	}
	return ui.LowTap
}

func coordinates(p tictactoe.Position, square tictactoe.Square) string {
	return board.Coordinates(int(square), p.Variant().Size())
}
