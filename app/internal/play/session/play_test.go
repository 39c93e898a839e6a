package session_test

import (
	"fmt"
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// The choices are few, so that games meet each other often, and most are short, so that they end.
var (
	variants  = []string{"classic", "classic", "classic", "misere", "vanishing", "ultimate"}
	opponents = []game.Opponent{game.SameDevice, game.SameDevice, "easy", "hard"}
	huntModes = []treasure.Mode{treasure.Classic, treasure.Small, treasure.DailySmall, treasure.Daily, treasure.DailyExpert}
)

// press is do for something that the player does on the screen, which a reload must then show.
func (t *tab) press(what string, happen func()) {
	before, writes, upToDate := t.onShow(), t.disk.writes, len(t.unheard) == 0
	wasFailing := t.failing()
	t.do(what, happen)
	if !wasFailing && !t.failing() && (upToDate || t.disk.writes > writes) && !t.skipReloads {
		t.checkReload(before)
	}
}

func (t *tab) pressSquare(square int) {
	t.press(fmt.Sprint("press ", square), func() { t.controls().Press(tictactoe.Square(square)) })
}

// move takes a turn, in which the computer may or may not have time to answer.
func (t *tab) move() {
	if t.pressAnySquare(); !t.oneIn(6) {
		t.deliverAll()
	}
}

func (t *tab) pressAnySquare() {
	if legal := t.modes.Table.Position().Legal(); len(legal) > 0 {
		t.pressSquare(int(pick(t.world, legal)))
	}
}

// interrupt changes the game when only one of the computer's reply and its pause has come.
func (t *tab) interrupt() {
	t.pressAnySquare()
	t.deliver()
	pick(t.world, []action{(*tab).undo, (*tab).reset, (*tab).swapSides})(t)
	t.move()
}

func (t *tab) moves() {
	for range 1 + t.dice.IntN(7) {
		t.move()
	}
}

func (t *tab) undo() {
	for range 1 + t.dice.IntN(4) {
		t.press("undo", t.controls().Undo)
	}
	if t.oneIn(2) {
		t.move()
	}
}

func (t *tab) redo()      { t.press("redo", t.modes.Match.Redo) }
func (t *tab) reset()     { t.press("reset", t.controls().Reset) }
func (t *tab) swapSides() { t.press("swap sides", t.modes.Match.SwapSides) }

func (t *tab) chooseOpponent() {
	vs := pick(t.world, opponents)
	t.press("choose "+string(vs), func() { t.modes.Match.ChooseOpponent(vs) })
}

func (t *tab) chooseVariant() {
	setup := t.modes.Table.LocalSetup()
	setup.Variant = pick(t.world, variants)
	t.press("choose "+setup.Variant, func() { t.modes.Match.Choose(t.modes.Match.Resuming(setup)) })
}

// hint sometimes moves on before the hint has come, and asks again.
func (t *tab) hint() {
	t.press("hint", t.modes.Match.Hints.Toggle)
	if t.oneIn(2) {
		t.move()
		t.press("hint", t.modes.Match.Hints.Toggle)
	}
}

func (t *tab) practise() {
	if t.modes.Table.Game().Practice {
		t.press("end practice", t.modes.Match.EndPractice)
		return
	}
	t.press("review", t.modes.Review.Open)
	if review := t.modes.Review.Shown; review != nil {
		t.modes.Review.Go(1 + t.dice.IntN(review.Moves))
		t.press("practise", t.modes.Review.Practise)
	}
}

func (t *tab) digSquare(square int) {
	t.press(fmt.Sprint("dig ", square), func() { t.hunt.Press(treasure.Square(square)) })
}

// dig digs where it is safe, if it is careful and the map has clues.
func (t *tab) dig(careful bool) {
	g, err := t.replayHunt(t.hunt.Game())
	if err != nil {
		t.Fatalf("%s shows an impossible hunt: %v", t.name, err)
	}
	if hint, found := g.Hint(); found && careful {
		t.digSquare(int(hint.Square))
	} else if squares := t.diggable(); len(squares) > 0 {
		t.digSquare(pick(t.world, squares))
	}
}

// replayHunt is game.Hunt, but makes each map only once, as that costs more than all else in a dig.
func (w *world) replayHunt(g game.Game) (position treasure.Game, err error) {
	if len(g.Flags) > 0 || g.Undone > 0 {
		return g.Hunt() // It has more to check than the digs.
	}
	position, made := w.undug[g.Setup]
	if !made {
		position, err = game.Game{Setup: g.Setup}.Hunt()
		w.undug[g.Setup] = position
	}
	for i := 0; i < len(g.Moves) && err == nil; i++ {
		position, err = position.Dig(treasure.Square(g.Moves[i]))
	}
	return position, err
}

func (t *tab) diggable() (squares []int) {
	for square, tile := range t.hunt.View().Tiles {
		if tile.Diggable {
			squares = append(squares, square)
		}
	}
	return squares
}

func (t *tab) digs() {
	careful := t.oneIn(2)
	for n := pick(t.world, []int{1, 2, 3, 20}); n > 0 && !t.hunt.Game().Over(); n-- {
		t.dig(careful)
	}
}

func (t *tab) flag() {
	if squares := t.diggable(); len(squares) > 0 {
		square := treasure.Square(pick(t.world, squares))
		t.press(fmt.Sprint("flag ", square), func() { t.hunt.ToggleFlag(square) })
	}
}

func (t *tab) huntHint()  { t.press("hunt hint", t.hunt.TakeHint) }
func (t *tab) playAgain() { t.press("play again", t.hunt.PlayAgain) }

func (t *tab) chooseMode() {
	mode := pick(t.world, huntModes)
	t.press("choose "+string(mode), func() { t.hunt.ChooseMode(mode) })
}

func (t *tab) turnDays() {
	days := pick(t.world, []int{-1, 1})
	t.press(fmt.Sprint("turn days ", days), func() {
		if date, daily := t.hunt.Game().Date(); daily {
			t.hunt.OpenDay(t.hunt.Game().Mode, min(date.Add(days), t.hunt.Today()))
		}
	})
}

func (t *tab) retry() {
	if t.hunt.Game().Practice {
		t.press("end retry", t.hunt.EndPractice)
	} else {
		t.press("retry", t.hunt.Retry)
	}
}

func (t *tab) bringBack() {
	t.press("bring back", t.modes.Table.BringBack)
	t.press("bring back hunt", t.hunt.BringBack)
}

// shownOf returns what is on show of the same one of the two games as game.
func (t *tab) shownOf(g game.Game) game.Game {
	if g.Kind() == game.TicTacToe {
		return t.modes.Table.Game()
	}
	return t.hunt.Game()
}

func (t *tab) openFromList() {
	games := listed(t.store)
	if len(games) == 0 {
		return
	}
	g, open := pick(t.world, games), t.hunt.Open
	if g.Kind() == game.TicTacToe {
		open = t.modes.Table.Open
	}
	t.press(fmt.Sprint("open ", g.ID, g.Moves), func() { open(g) })
	if shown := t.shownOf(g); !startsWith(shown.Moves, g.Moves) {
		t.Fatalf("%s opened %+v, and shows %+v", t.name, g, shown)
	}
}

// openLink opens a link to any tab's game, perhaps from a few moves back, and may then play those moves again.
func (t *tab) openLink() {
	sender := pick(t.world, t.tabs)
	g := pick(t.world, slices.Concat(sender.lastSeen[:], sender.lastSeen[:], listed(sender.store)))
	moves := g.Played()
	cut := max(len(moves)-t.dice.IntN(3), 0)
	g.Moves, g.Undone = moves[:cut], 0
	open, play := t.hunt.OpenLink, t.digSquare
	if g.Kind() == game.TicTacToe {
		open, play = t.modes.OpenLink, t.pressSquare
	}
	upToDate, resumes := len(t.unheard) == 0, g.Kind() == game.TreasureHunt && cut == 0 // A map opens as far as it has got.
	t.press("open #"+link.ToGame(g), func() {
		if err := open(link.ToGame(g)); err != nil {
			t.Fatalf("%s refuses #%s: %v", t.name, link.ToGame(g), err)
		}
	})
	if shown := link.ToGame(t.shownOf(g)); upToDate && shown != link.ToGame(g) && !resumes {
		t.Fatalf("%s opened #%s, and shows #%s", t.name, link.ToGame(g), shown)
	}
	if !t.oneIn(3) {
		for _, square := range moves[cut:] {
			play(square)
		}
	}
}
