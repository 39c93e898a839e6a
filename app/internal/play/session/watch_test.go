package session_test

import (
	"fmt"
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// do lets one thing happen in a tab, and enters what it then shows in the model.
func (t *tab) do(what string, happen func()) {
	t.now = t.now.Add(stepTime)
	happen()
	for i, g := range t.onShow() {
		if !g.Same(t.lastSeen[i]) {
			what += fmt.Sprintf(" → %s %s undone=%d %s", g.ID, link.ToGame(g), g.Undone, g.Result)
			t.enter(g)
		}
		t.lastSeen[i], t.everShown[g.ID] = g, true
	}
	if t.failing() {
		what += " (not saved)"
		t.enterWhatFitted()
	} else if len(t.unsaved.lines) > 0 {
		t.saved, t.unsaved = t.saved.plus(t.unsaved), newLedger()
	}
	t.Logf("%s: %s", t.name, what)
}

// enter goes by what is on the screen. It never reads how the game has been stored or scored.
func (t *tab) enter(g game.Game) {
	if len(g.Moves) <= givenMoves(g) {
		return
	}
	book := t.saved
	if t.failing() || len(t.unsaved.lines) > 0 {
		book = t.unsaved
	}
	if e, over := t.endingOf(g); over && t.counts(g, e) {
		book.addEnding(e)
	}
	book.addLine(g.ID, line{slices.Clone(g.Moves), g.Undone > 0 && g.Undone <= longestTurn})
}

// givenMoves returns how many moves are nobody's to lose: those that practice starts from, or the computer's opening.
func givenMoves(g game.Game) int {
	switch {
	case g.Practice:
		return g.From
	case g.Swapped && g.Vs != game.SameDevice:
		return 1
	}
	return 0
}

func (t *tab) counts(g game.Game, e ending) bool {
	seenBefore := t.saved.has(g.ID, g.Moves) || t.unsaved.has(g.ID, g.Moves)
	cameFinished := !t.everShown[g.ID] && g.From == len(g.Moves)
	endsAgain := g.Kind() == game.TicTacToe && g.From > 0 && (t.saved.endedFrom(e.lastPosition) || t.unsaved.endedFrom(e.lastPosition))
	return !g.Practice && !seenBefore && !cameFinished && !endsAgain
}

func (t *tab) endingOf(g game.Game) (e ending, over bool) {
	e = ending{id: g.ID, moves: slices.Clone(g.Moves), category: score.CategoryOf(g), countsAs: fmt.Sprint(g.ID, g.Moves)}
	e.lastPosition = fmt.Sprint(e.category, g.Seed, g.Swapped && g.Vs != game.SameDevice, g.Moves[:len(g.Moves)-1])
	if g.Kind() == game.TicTacToe {
		switch winner := t.modes.Table.Position().Outcome().Winner(); {
		case winner == tictactoe.Empty:
			e.result = game.Drawn
		case (winner == tictactoe.X) != g.Swapped:
			e.result = game.FirstWon
		default:
			e.result = game.SecondWon
		}
		if winner := t.modes.Table.Position().Outcome().Winner(); winner != tictactoe.Empty {
			e.winner = t.modes.Table.Player(winner).Person.Name
		}
		return e, t.modes.Table.Position().Over()
	}
	outcome := t.hunt.View().Outcome
	if e.result = game.HuntLost; outcome == treasure.Won {
		e.result = game.FirstWon
	}
	e.countsAs = fmt.Sprint(g.Mode, g.Seed)
	if date, daily := g.Date(); daily && outcome == treasure.Won && !t.hunt.Late() {
		e.streakDay = date
	}
	return e, outcome != treasure.Playing
}

// enterWhatFitted is for a disk that is nearly full, where the model cannot know which writes found room.
func (t *tab) enterWhatFitted() {
	games := listed(t.inspect(t.disk))
	for _, g := range games {
		if t.unsaved.has(g.ID, g.Moves) {
			t.saved.mergeLine(g.ID, line{g.Moves, g.Undone > 0 && g.Undone <= longestTurn})
		}
	}
	for id, lines := range t.unsaved.lines {
		for _, shown := range lines {
			if t.saved.has(id, shown.moves) {
				t.saved.mergeLine(id, shown) // Its last turn may have been taken back since.
			}
		}
	}
	for _, e := range t.unsaved.endings {
		if reachable(games, e.id, e.moves) {
			t.saved.addEnding(e)
		}
	}
}
