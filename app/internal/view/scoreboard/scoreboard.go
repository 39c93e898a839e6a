// Package scoreboard shows the two players of a game of Tic-tac-toe: their names, characters and score,
// whose turn it is, and what they have just done. It knows nothing of the mode that shows them.
package scoreboard

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/game"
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

// Draw shows both players and their score. Each person keeps their place, and the IDs follow the marks.
// thinking is set while the computer works on its move.
func (s Scoreboard) Draw(thinking bool) app.UI {
	first, second := s.Table.Player(s.Table.Game().Side(game.First)), s.Table.Player(s.Table.Game().Side(game.Second))
	tally := s.Table.Tally()
	draws := app.Elem("b").ID("score-draw").Text(tally.Draws)
	return app.Div().Class("players", ui.When(tally.Played > 0, "scored")).Body(
		s.player(first, tally.Wins[game.First], thinking),
		app.Div().Class("score").Body(
			// Screen readers hear each number with its player.
			app.P().Class("wins").Aria("hidden", true).Body(
				app.Elem("b").ID("score-"+first.Side.String()).Text(tally.Wins[game.First]),
				app.Elem("b").ID("score-"+second.Side.String()).Text(tally.Wins[game.Second]),
			),
			app.P().Class("draws", ui.When(tally.Draws == 0, "unseen")).Body(ui.Around("player.draws", words.Args{"n": tally.Draws}, "n", draws)...),
		),
		s.player(second, tally.Wins[game.Second], thinking),
	)
}

func (s Scoreboard) player(p table.Player, wins int, thinking bool) app.UI {
	position := s.Table.Position()
	onTurn, won := !position.Over() && position.Turn() == p.Side, position.Outcome().Winner() == p.Side
	return app.Div().Role("group").Aria("label", names.DefaultPlayer(p.Side)).Class(
		"player side-"+p.Side.String(),
		ui.When(p.Holder == session.Remote, "elsewhere"),
		ui.When(onTurn, "on-turn"),
		ui.When(onTurn && thinking, "thinking"),
		ui.When(won, "winner"),
	).Body(
		s.avatar(p),
		s.nameField(p),
		app.Span().Class("unseen").Text(words.Say("player.wins", words.Args{"n": wins})),
		app.If(won && p.Holder == session.Here && s.Table.Latest().Kind == session.Moved, ui.Confetti),
	)
}

func (s Scoreboard) avatar(p table.Player) app.UI {
	return &avatar{Side: p.Side, Portrait: s.portrait(p), Fixed: p.Holder != session.Here, Language: words.Tag(), onPress: s.pickCharacter}
}

func (s Scoreboard) pickCharacter(side tictactoe.Mark) {
	s.Dialogs.Open(func() *ui.Dialog { return s.characterPicker(side) })
}

// An avatar is a player's character and mark, and the button that picks a character. It is a component,
// as go-app keeps a handler's first closure, and the side changes from game to game.
type avatar struct {
	app.Compo

	Side               tictactoe.Mark
	Portrait, Language string
	Fixed              bool

	onPress func(tictactoe.Mark)
}

func (a *avatar) Render() app.UI {
	return app.Button().Type("button").ID("character-"+a.Side.String()).Class("avatar").
		Aria("label", words.Say("character.pickFor", words.Args{"mark": names.Mark(a.Side)})).
		Title(words.Say("character.pick")).Aria("haspopup", "dialog").
		Disabled(a.Fixed).OnClick(a.press).Body(ui.Art(a.Portrait), ui.Art(a.Side.String()))
}

func (a *avatar) press(app.Context, app.Event) { a.onPress(a.Side) }

func (s Scoreboard) nameField(p table.Player) app.UI {
	field := &ui.TextField{
		ID:          "name-" + p.Side.String(),
		Label:       words.Say("player.nameField", words.Args{"mark": names.Mark(p.Side)}),
		Placeholder: s.standIn(p),
		Value:       p.Person.Name,
		ReadOnly:    p.Holder != session.Here,
		OnInput:     func(name string) { s.Table.SetName(p.Side, name) },
	}
	if p.Holder == session.Computer {
		field.Value = names.Computer()
	}
	return field
}
