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
	earlier, _ := t.needs.Store.Matches.Get().Latest(linked.Variant)
	if linked.Vs == save.Friend && earlier.Vs == save.Friend {
		linked.Swapped = earlier.Swapped // A link says nothing of who sits where.
	}
	if continues(linked, earlier) {
		linked.ID = earlier.ID
	} else {
		linked.Linked = true
	}
	if linked.ID == 0 && len(linked.Moves) > 0 {
		linked.ID = t.newID()
	}
	t.keep(linked)
	if left.ID != linked.ID {
		t.needs.Store.Matches.Update(func(shelf *save.Shelf[save.Match]) { shelf.SetAside(left) })
	}
	t.note(Opened, 0)
	return nil
}

// continues reports whether linked is earlier with at most one more move, as when friends play by message.
func continues(linked, earlier save.Match) bool {
	added := len(linked.Moves) - len(earlier.Moves)
	return linked.Setup == earlier.Setup && (added == 0 || added == 1) && slices.Equal(earlier.Moves, linked.Moves[:len(earlier.Moves)])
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

// Discard stops offering the game that was set aside last.
func (t *Table) Discard() {
	if record, found := t.Aside(); found {
		t.needs.Store.Matches.Update(func(shelf *save.Shelf[save.Match]) { shelf.Withdraw(record) })
	}
}

// Link returns the fragment that opens this position.
func (t *Table) Link() string { return t.record.Link() }
