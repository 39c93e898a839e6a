package match

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A game of this many moves is too much to lose to one stray press.
const longGame = 10

// Reset starts a new game with the same setup, or a practice game over again.
func (t *Table) Reset() {
	if t.Practising() {
		t.practiseFrom(t.firstPly())
		return
	}
	t.start(t.Setup())
}

// SwapSides starts a new game in which the other player goes first.
func (t *Table) SwapSides() {
	setup := t.Setup()
	setup.Swapped = !setup.Swapped
	t.start(setup)
}

// ChooseOpponent starts a new game against vs.
func (t *Table) ChooseOpponent(vs save.Opponent) {
	if setup := t.Setup(); vs != setup.Vs && slices.Contains(save.Opponents(), vs) {
		setup.Vs = vs
		t.start(setup)
	}
}

func (t *Table) start(setup save.Setup) {
	if t.game.Ply() < longGame {
		t.drop()
	}
	t.keep(save.Match{Setup: setup})
	t.note(Started, 0)
}

func (t *Table) drop() {
	t.needs.Store.Matches.Update(func(shelf *save.Shelf[save.Match]) { shelf.Drop(t.record) })
}

// ChooseVariant returns to the unfinished game of a variant, or starts one with the present players.
func (t *Table) ChooseVariant(v *tictactoe.Variant) {
	if v == t.game.Variant() {
		return
	}
	record, _ := t.needs.Store.Matches.Get().Latest(v.ID())
	if game, err := record.Replay(); err != nil || game.Over() || game.Ply() == 0 {
		record = save.Match{Setup: t.Setup()}
		record.Variant = v.ID()
	}
	t.keep(record)
	t.note(Opened, 0)
}
