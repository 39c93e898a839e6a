package match

import (
	"time"

	"github.com/ninesquares/ninesquares/app/internal/save"
)

// otherTabsTurn is how long another tab's computer is given, before that tab is taken to be closed.
const otherTabsTurn = 3 * time.Second

// Refresh takes in the moves that another tab has made in this same game.
func (t *Table) Refresh() {
	switch stored, found := t.needs.Store.Matches.Get().Stored(t.record); {
	case t.following && t.computersTurn() && t.left().Link() != t.record.Link():
		t.follow(t.left()) // The player left the game there, so no reply may land here.
	case found && stored.Link() != t.record.Link():
		t.follow(stored)
	}
}

// follow shows another tab's position, and leaves the computer's reply to that tab.
func (t *Table) follow(record save.Match) {
	t.set(record)
	t.following = true
	t.note(Opened, 0)
	if t.computersTurn() {
		unanswered := t.unchanged()
		t.needs.After(otherTabsTurn, func() {
			if unanswered() {
				t.askComputer()
			}
		})
	}
}
