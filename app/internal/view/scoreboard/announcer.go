package scoreboard

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/position"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// Announcer tells of the latest event. The status line gives the turn and the result.
func (s Scoreboard) Announcer(host ui.Host) app.UI {
	game, event := s.Table.Position(), s.Table.Latest()
	a := &ui.Announcer{Host: host, Event: event.Number}
	switch mover := game.Turn().Other(); event.Kind {
	case session.Moved:
		played := words.Say("match.played", words.Args{"name": s.Name(mover), "coordinates": position.Coordinates(game.Position, tictactoe.Square(event.Square))})
		a.Words = words.Sentences(played, position.NextMove(game.Position), position.WhyEnded(game.Position))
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

func (s Scoreboard) cue(game tictactoe.Game) ui.Cue {
	switch {
	case game.Outcome() == tictactoe.Draw:
		return ui.Drawn
	case game.Over() && s.Table.Holder(subject(game)) != session.Here:
		return ui.Lost
	case game.Over():
		return ui.Won
	case game.Turn() == tictactoe.O:
		return ui.HighTap
	}
	return ui.LowTap
}
