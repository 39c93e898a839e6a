package match

import "github.com/ninesquares/ninesquares/engine/tictactoe"

// An Event is something that happened at the table, for the screen to announce.
type Event struct {
	// Number is higher for each event.
	Number int
	Kind   EventKind
	// Square is the one played or refused.
	Square tictactoe.Square
}

// EventKind is what happened.
type EventKind int

// The kinds of event.
const (
	Nothing EventKind = iota
	Moved
	Refused
	Undone
	Redone
	Started
	Opened
)

// Latest returns the last thing that happened.
func (t *Table) Latest() Event { return t.latest }

func (t *Table) note(kind EventKind, square tictactoe.Square) {
	t.latest = Event{t.latest.Number + 1, kind, square}
}
