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

// OpenLink shows the game in a link's fragment, and sets an unfinished one aside.
// After an error, nothing has changed.
func (t *Table) OpenLink(fragment string) error {
	linked, err := save.ReadMatchLink(fragment)
	if err != nil {
		return err
	}
	left := t.record
	if linked.Vs == save.Friend && left.Vs == save.Friend {
		linked.Swapped = left.Swapped // A link says nothing of who sits where.
	}
	// Friends playing by message send the same game back, a move longer.
	continues := linked.Setup == left.Setup && len(left.Moves) <= len(linked.Moves) &&
		slices.Equal(left.Moves, linked.Moves[:len(left.Moves)])
	if continues {
		linked.ID = left.ID
	}
	if linked.ID == 0 && len(linked.Moves) > 0 {
		linked.ID = t.newID()
	}
	linked.Linked = !continues
	t.keep(linked)
	if !continues {
		t.needs.Store.Matches.Update(func(shelf *save.Shelf[save.Match]) { shelf.SetAside(left) })
	}
	t.note(Opened, 0)
	return nil
}

// Aside returns the unfinished game that BringBack would show.
func (t *Table) Aside() (save.Match, bool) { return t.needs.Store.Matches.Get().Offer(t.record) }

// BringBack returns to the game that was set aside last.
func (t *Table) BringBack() {
	if record, found := t.Aside(); found {
		if t.record.Linked {
			t.drop() // Its link still has it.
		}
		t.keep(record)
		t.note(Opened, 0)
	}
}

// LetGo stops offering the game that was set aside last.
func (t *Table) LetGo() {
	if record, found := t.Aside(); found {
		t.needs.Store.Matches.Update(func(shelf *save.Shelf[save.Match]) { shelf.Withdraw(record) })
	}
}
