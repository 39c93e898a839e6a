package match

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/save"
)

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

// Link returns the fragment that opens this position.
func (t *Table) Link() string { return t.record.Link() }
