package session_test

import (
	"fmt"
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// do lets one thing happen in a tab, and enters what it then shows in the model.
func (t *tab) do(what string, happen func()) {
	t.now = t.now.Add(stepTime)
	happen()
	for i, game := range t.onShow() {
		if !game.Same(t.lastSeen[i]) {
			what += fmt.Sprintf(" → %s %s undone=%d %s", game.ID, game.Link(), game.Undone, game.Result)
			t.enter(game)
		}
		t.lastSeen[i], t.everShown[game.ID] = game, true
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
func (t *tab) enter(game save.Game) {
	if len(game.Moves) <= givenMoves(game) {
		return
	}
	book := t.saved
	if t.failing() || len(t.unsaved.lines) > 0 {
		book = t.unsaved
	}
	if e, over := t.endingOf(game); over && t.counts(game, e) {
		book.addEnding(e)
	}
	book.addLine(game.ID, line{slices.Clone(game.Moves), game.Undone > 0 && game.Undone <= longestTurn})
}

// givenMoves returns how many moves are nobody's to lose: those that practice starts from, or the computer's opening.
func givenMoves(game save.Game) int {
	switch {
	case game.Practice:
		return game.From
	case game.Swapped && game.Vs != save.Friend:
		return 1
	}
	return 0
}

func (t *tab) counts(game save.Game, e ending) bool {
	seenBefore := t.saved.has(game.ID, game.Moves) || t.unsaved.has(game.ID, game.Moves)
	cameFinished := !t.everShown[game.ID] && game.From == len(game.Moves)
	endsAgain := game.From > 0 && (t.saved.endedFrom(e.lastPosition) || t.unsaved.endedFrom(e.lastPosition))
	return !game.Practice && !seenBefore && !cameFinished && !endsAgain
}

func (t *tab) endingOf(game save.Game) (e ending, over bool) {
	e = ending{id: game.ID, moves: slices.Clone(game.Moves), category: game.Category(), countsAs: fmt.Sprint(game.ID, game.Moves)}
	e.lastPosition = fmt.Sprint(e.category, game.Seed, game.Swapped && game.Vs != save.Friend, game.Moves[:len(game.Moves)-1])
	if game.Variant != "" {
		switch winner := t.modes.Table.Position().Outcome().Winner(); {
		case winner == tictactoe.Empty:
			e.result = save.Drawn
		case (winner == tictactoe.X) != game.Swapped:
			e.result = save.FirstWon
		default:
			e.result = save.SecondWon
		}
		return e, t.modes.Table.Position().Over()
	}
	outcome := t.hunt.View().Outcome
	if e.result = save.HuntLost; outcome == treasure.Won {
		e.result = save.FirstWon
	}
	if date, daily := game.Date(); daily {
		if e.countsAs = fmt.Sprint(game.Mode, date); outcome == treasure.Won && !t.hunt.Late() {
			e.streakDay = date
		}
	}
	return e, outcome != treasure.Playing
}

// enterWhatFitted is for a disk that is nearly full, where the model cannot know which writes found room.
func (t *tab) enterWhatFitted() {
	games := listed(t.inspect(t.disk))
	for _, game := range games {
		if t.unsaved.has(game.ID, game.Moves) {
			t.saved.mergeLine(game.ID, line{game.Moves, game.Undone > 0 && game.Undone <= longestTurn})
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
