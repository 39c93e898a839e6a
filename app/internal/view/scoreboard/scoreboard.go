// Package scoreboard shows the two players of a game of Tic-tac-toe: their names, characters and score,
// whose turn it is, and what they have just done. It knows nothing of the mode that shows them.
package scoreboard

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/play/table"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A Scoreboard draws the players at a table.
type Scoreboard struct {
	Table *table.Table
	// Dialogs is where the choice of a character opens.
	Dialogs *ui.DialogSlot
}

// Draw shows both players and their score. swap is the button between them, or nil.
// thinking is set while the computer works on its move.
func (s Scoreboard) Draw(swap app.UI, thinking bool) app.UI {
	return app.Div().Class("players").Body(
		s.player(s.Table.Player(tictactoe.X), thinking),
		app.Div().Class("between").Body(score("draws", "score-draw", "player.draws", words.Args{"n": s.Table.Tally().Draws}), swap),
		s.player(s.Table.Player(tictactoe.O), thinking),
	)
}

func (s Scoreboard) player(p table.Player, thinking bool) app.UI {
	game, side := s.Table.Position(), p.Side.String()
	onTurn := !game.Over() && game.Turn() == p.Side
	return app.Div().Role("group").Aria("label", names.DefaultPlayer(p.Side)).Class(
		"player side-"+side,
		ui.When(p.Holder == session.Remote, "elsewhere"),
		ui.When(onTurn, "on-turn"),
		ui.When(onTurn && thinking, "thinking"),
		ui.When(game.Outcome().Winner() == p.Side, "winner"),
	).Body(
		s.avatar(p),
		s.nameField(p),
		score("wins", "score-"+side, "player.wins", words.Args{"n": s.Table.Wins(p.Side)}),
	)
}

func (s Scoreboard) avatar(p table.Player) app.UI {
	side := p.Side
	art := Portrait(p)
	pick := func(app.Context, app.Event) { s.Dialogs.Open(func() *ui.Dialog { return s.characterPicker(side) }) }
	return app.Button().Type("button").ID("character-"+side.String()).Class("avatar").
		Aria("label", words.Say("character.pickFor", words.Args{"mark": names.Mark(side)})).
		Title(words.Say("character.pick")).Aria("haspopup", "dialog").
		Disabled(p.Holder != session.Here).OnClick(pick).Body(
		app.If(art != "", func() app.UI { return ui.Art(art) }),
		ui.Art(side.String()),
		app.If(art == "" && p.Holder == session.Here, func() app.UI { return ui.Art("face") }),
	)
}

func (s Scoreboard) nameField(p table.Player) app.UI {
	field := &ui.TextField{
		ID:          "name-" + p.Side.String(),
		Label:       words.Say("player.nameField", words.Args{"mark": names.Mark(p.Side)}),
		Placeholder: names.DefaultPlayer(p.Side),
		Value:       p.Person.Name,
		ReadOnly:    p.Holder != session.Here,
		OnInput:     func(name string) { s.Table.SetName(p.Side, name) },
	}
	if p.Holder == session.Computer {
		field.Value = names.Computer()
	}
	return field
}

// score keeps its number alone in the element with this id, where tools read it.
func score(class, id string, key words.Key, args words.Args) app.UI {
	return app.P().Class("score", class).Body(ui.Around(key, args, "n", app.Elem("b").ID(id).Text(args["n"]))...)
}
