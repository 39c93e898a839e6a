package hunt

import "github.com/ninesquares/ninesquares/app/internal/save"

// OpenLink shows the hunt in a link's fragment, and sets an unfinished one aside.
// After an error, nothing has changed.
func (t *Trail) OpenLink(fragment string) error {
	linked, err := save.ReadHuntLink(fragment, t.needs.Random.Uint32(), t.Today())
	if err != nil {
		return err
	}
	left := t.record
	date, daily := linked.Date()
	switch {
	case linked.Link() == left.Link() && !left.Practice:
		return nil
	case daily:
		t.openDay(date)
	default:
		if len(linked.Moves) > 0 {
			linked.ID = t.newID()
		}
		linked.Linked = true
		t.keep(linked)
	}
	t.needs.Store.Hunts.Update(func(shelf *save.Shelf[save.Hunt]) { shelf.SetAside(left) })
	t.note(Opened, 0)
	return nil
}

// Aside returns the unfinished hunt that BringBack would show.
func (t *Trail) Aside() (save.Hunt, bool) { return t.needs.Store.Hunts.Get().Offer(t.record) }

// BringBack returns to the hunt that was set aside last.
func (t *Trail) BringBack() {
	if record, found := t.Aside(); found {
		if t.record.Linked {
			t.drop() // Its link still has it.
		}
		t.keep(record)
		t.note(Opened, 0)
	}
}

// Discard stops offering the hunt that was set aside last.
func (t *Trail) Discard() {
	if record, found := t.Aside(); found {
		t.needs.Store.Hunts.Update(func(shelf *save.Shelf[save.Hunt]) { shelf.Withdraw(record) })
	}
}

// Link returns the fragment that opens this position. A map that has been
// shared is kept, even before its first dig.
func (t *Trail) Link() string {
	t.store()
	return t.record.Link()
}
