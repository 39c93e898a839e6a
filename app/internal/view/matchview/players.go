package matchview

import (
	"strings"
	"unicode"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/match"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func (s *Screen) players() app.UI {
	return app.Div().Class("players").Body(
		s.player(s.Match.Player(tictactoe.X)),
		app.Div().Class("between").Body(
			score("draws", "score-draw", "player.draws", words.Args{"n": s.Match.Tally().Draws}),
			app.If(s.choosing(), func() app.UI {
				return &ui.Button{ID: "swap", Label: words.Say("button.swapSides"), Icon: "swap", Style: ui.IconOnly, OnPress: s.Match.SwapSides}
			}),
		),
		s.player(s.Match.Player(tictactoe.O)),
	)
}

func (s *Screen) player(p match.Player) app.UI {
	game, side := s.Match.Position(), p.Side.String()
	onTurn := !game.Over() && game.Turn() == p.Side
	return app.Div().Role("group").Aria("label", names.DefaultPlayer(p.Side)).Class(
		"player side-"+side,
		ui.When(p.Holder == session.Elsewhere, "elsewhere"),
		ui.When(onTurn, "on-turn"),
		ui.When(onTurn && s.Match.Thinking(), "thinking"),
		ui.When(game.Outcome().Winner() == p.Side, "winner"),
	).Body(
		s.avatar(p),
		s.nameField(p),
		score("wins", "score-"+side, "player.wins", words.Args{"n": p.Wins}),
	)
}

func (s *Screen) avatar(p match.Player) app.UI {
	side := p.Side
	art := portrait(p)
	pick := func(app.Context, app.Event) { s.dialog = func() app.UI { return s.characterPicker(side) } }
	return app.Button().Type("button").ID("character-"+side.String()).Class("avatar").
		Aria("label", words.Say("character.pickFor", words.Args{"mark": names.Mark(side)})).
		Title(words.Say("character.pick")).Aria("haspopup", "dialog").
		Disabled(p.Holder != session.Here).OnClick(pick).Body(
		app.If(art != "", func() app.UI { return ui.Art(art) }),
		ui.Art(side.String()),
		app.If(art == "" && p.Holder == session.Here, func() app.UI { return ui.Art("face") }),
	)
}

func (s *Screen) nameField(p match.Player) app.UI {
	field := &ui.TextField{
		ID:          "name-" + p.Side.String(),
		Label:       words.Say("player.nameField", words.Args{"mark": names.Mark(p.Side)}),
		Placeholder: names.DefaultPlayer(p.Side),
		Value:       p.Person.Name,
		ReadOnly:    p.Holder != session.Here,
		OnInput:     func(name string) { s.Match.SetName(p.Side, name) },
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

// name returns what the player of a side is called.
func (s *Screen) name(side tictactoe.Mark) string {
	return shownName(s.Match.Player(side), s.Match.Player(side.Other()))
}

// shownName is never blank, and never the same as the other player's.
func shownName(p, other match.Player) string {
	name := ownName(p)
	if strings.EqualFold(visibleRunes(name), visibleRunes(ownName(other))) {
		return words.Say("player.namesake", words.Args{"name": name, "mark": names.Mark(p.Side)})
	}
	return name
}

func ownName(p match.Player) string {
	if p.Holder == session.Computer {
		return names.Computer()
	}
	if name := p.Person.Shown(); name != "" {
		return name
	}
	return names.DefaultPlayer(p.Side)
}

// visibleRunes drops the characters that leave no trace, such as a zero-width space.
func visibleRunes(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return -1
	}, name)
}
