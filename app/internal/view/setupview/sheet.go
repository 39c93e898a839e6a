package setupview

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/modes"
	"github.com/ninesquares/ninesquares/app/internal/play/remote"
	"github.com/ninesquares/ninesquares/app/internal/record"
	"github.com/ninesquares/ninesquares/app/internal/view/frame"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/position"
	"github.com/ninesquares/ninesquares/app/internal/view/scoreboard"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// anyLevel stands for the computer among the kinds of opponent.
const anyLevel game.Opponent = "computer"

// A sheet changes nothing until its main button is pressed.
type sheet struct {
	app.Compo

	Host ui.Host

	frame      *frame.Frame
	modes      *modes.Modes
	onInvite   func(remote.Terms)
	onOpenGame func()

	variant *tictactoe.Variant
	// setup is what has been chosen so far, and level the one to return to with the computer.
	setup game.Setup
	level game.Opponent
}

func (s *sheet) OnInit() {
	t := s.modes.Table
	s.variant, s.setup, s.level = t.Position().Variant(), t.LocalSetup(), s.modes.Match.UsualLevel()
	if s.setup.Vs = t.Game().Vs; s.setup.Computer(game.Second) {
		s.level = s.setup.Vs
	}
}

func (s *sheet) Render() app.UI {
	return app.Div().Class("dialog-body game-sheet").Body(
		s.variants(),
		app.P().Class("small-print").Text(names.VariantSummary(s.variant)),
		s.opponents(),
		s.levels(),
		s.starter(),
		s.mainButton(),
		s.actions(),
	)
}

func (s *sheet) choose(variant *tictactoe.Variant, vs game.Opponent) {
	s.variant, s.setup.Variant, s.setup.Vs = variant, variant.ID(), vs
	s.setup = s.modes.Match.Resuming(s.setup)
	if s.setup.Computer(game.Second) {
		s.level = vs
	}
}

func (s *sheet) variants() app.UI {
	var cards []app.UI
	for _, v := range tictactoe.Variants() {
		card := position.VariantCard(v, v == s.variant, func() { s.choose(v, s.setup.Vs) })
		card.KeepsDialog = true
		cards = append(cards, card)
	}
	note := words.Say("puzzle.summary")
	if s.modes.Puzzles.Due() {
		note = words.Say("puzzle.summaryDue")
	}
	puzzles := &ui.Card{
		Title: words.Say("puzzle.title"), Note: note, Picture: func() app.UI { return ui.Art("puzzle") },
		OnPress: func() { s.modes.Puzzles.Open(s.variant) },
	}
	return app.Div().Class("pictures").Role("group").Aria("label", words.Say("setup.variant")).Body(append(cards, puzzles)...)
}

func (s *sheet) opponents() app.UI {
	kind := s.setup.Vs
	if s.setup.Computer(game.Second) {
		kind = anyLevel
	}
	return &ui.Segments{
		Name: "opponent", Label: words.Say("setup.opponent"), Value: string(kind), OnChange: s.chooseOpponent,
		Options: []ui.Option{
			{Value: string(game.SameDevice), Label: words.Say("setup.twoPlayers")},
			{Value: string(anyLevel), Label: names.Computer()},
			{Value: string(game.Remote), Label: words.Say("setup.friendsPhone")},
		},
	}
}

func (s *sheet) chooseOpponent(kind string) {
	vs := game.Opponent(kind)
	if vs == anyLevel {
		vs = s.level
	}
	s.choose(s.variant, vs)
}

// levels stay on show against any opponent, as a press on one also chooses the computer.
func (s *sheet) levels() app.UI {
	var cards []app.UI
	for _, level := range game.Opponents()[1:] {
		cards = append(cards, &ui.Card{
			Title: names.Level(level), Chosen: level == s.setup.Vs, KeepsDialog: true,
			Picture: func() app.UI { return ui.Art(scoreboard.LevelFace(level)) },
			OnPress: func() { s.choose(s.variant, level) },
		})
	}
	return app.Div().Class("pictures levels").
		Role("group").Aria("label", words.Say("setup.level")).Body(cards...)
}

func (s *sheet) starter() app.UI {
	return ui.Starter(s.seatName(game.First), s.seatName(game.Second), s.setup.Swapped, func(second bool) { s.setup.Swapped = second })
}

func (s *sheet) seatName(seat game.Seat) string {
	switch {
	case s.setup.Computer(seat):
		return words.Say("setup.computerStarts")
	case s.setup.Vs == game.Remote && seat == game.Second:
		return words.Say("opponent.friend")
	case s.setup.Vs != game.SameDevice:
		return words.Say("player.you")
	}
	return cmp.Or(s.modes.Table.Seated(seat).Shown(), scoreboard.NumberedPlayer(seat))
}

func (s *sheet) mainButton() app.UI {
	if s.setup.Vs == game.Remote {
		return &ui.Button{ID: "setup-invite", Label: words.Say("button.invite"), Style: ui.Filled, OpensDialog: true, OnPress: closing(s.invite)}
	}
	return &ui.Button{ID: "setup-play", Label: words.Say("button.play"), Style: ui.Filled, OnPress: closing(s.play)}
}

func (s *sheet) play() { s.modes.Match.Choose(s.setup) }

func (s *sheet) invite() {
	s.onInvite(remote.Terms{Variant: s.variant.ID(), FriendStarts: s.setup.Swapped})
}

// actions are for the game on the table. A finished one has Share on its screen, and one with a friend elsewhere its own way to send.
func (s *sheet) actions() app.UI {
	g := s.modes.Table.Game()
	return app.Div().Class("actions crowded").Body(
		app.If(s.modes.Playing() == modes.Match && !g.Practice, func() app.UI {
			return &ui.Button{ID: "swap", Label: words.Say("button.swapSides"), Icon: "swap", Style: ui.Quiet, OnPress: closing(s.modes.Match.SwapSides)}
		}),
		app.If(s.modes.Playing() == modes.Match && (!g.Over() || s.modes.Current() == modes.Review), func() app.UI { return ui.ShareButton(closing(s.frame.ShareGame)) }),
		&ui.Button{ID: "open-game", Label: words.Say("dialog.open"), Icon: "upload", Style: ui.Quiet, OpensDialog: true, OnPress: closing(s.onOpenGame)},
		app.If(g.Variant == record.Variant && len(g.Played()) > 0, s.copyButton),
		app.If(g.Variant == record.Variant && len(g.Played()) > 0, s.saveButton),
	)
}

// closing returns an action that closes the sheet first.
func closing(act func()) func() {
	return func() {
		browser.CloseDialog()
		act()
	}
}
