package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/match"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func (s *Screen) players() app.UI {
	return app.Div().Class("players").Body(
		s.player(s.Table.Player(tictactoe.X)),
		score("draws", "score-draw", s.Table.Tally().Draws, "draw", "draws"),
		s.player(s.Table.Player(tictactoe.O)),
	)
}

func (s *Screen) player(p match.Player) app.UI {
	game, side := s.Table.Game(), p.Side.String()
	onTurn := !game.Over() && game.Turn() == p.Side
	return app.Div().Role("group").Aria("label", match.DefaultName(p.Side)).Class(
		"player side-"+side,
		ui.When(onTurn, "on-turn"),
		ui.When(onTurn && s.Table.Thinking(), "thinking"),
		ui.When(game.Outcome().Winner() == p.Side, "winner"),
	).Body(
		s.avatar(p),
		s.nameField(p),
		score("wins", "score-"+side, p.Wins, "win", "wins"),
	)
}

func (s *Screen) avatar(p match.Player) app.UI {
	side := p.Side
	art := portrait(p)
	pick := func(app.Context, app.Event) { s.dressing = side }
	return app.Button().Type("button").ID("character-"+side.String()).Class("avatar").
		Aria("label", "Pick a character for "+match.Letter(side)).Title("Pick a character").Aria("haspopup", "dialog").
		Disabled(p.Computer).OnClick(pick).Body(
		app.If(art != "", func() app.UI { return ui.Art(art) }),
		ui.Art(side.String()),
	)
}

func (s *Screen) nameField(p match.Player) app.UI {
	field := &ui.TextField{
		ID:          "name-" + p.Side.String(),
		Label:       "Name of " + match.DefaultName(p.Side),
		Placeholder: match.DefaultName(p.Side),
		Value:       p.Person.Name,
		ReadOnly:    p.Computer,
		OnInput: func(name string) {
			s.Table.SetPerson(p.Side, save.Person{Name: name, Character: s.Table.Player(p.Side).Person.Character})
		},
	}
	if p.Computer {
		field.Value = match.ComputerName
	}
	return field
}

func score(class, id string, n int, one, many string) app.UI {
	return app.P().Class("score", class).Body(app.Elem("b").ID(id).Text(n), app.Span().Text(" "+ui.Noun(n, one, many)))
}
