package hunt

import "github.com/ninesquares/ninesquares/engine/treasure"

// An Event is something that happened on the trail, for the screen to announce.
type Event struct {
	// Number is higher for each event.
	Number int
	Kind   EventKind
	Square treasure.Square
}

// EventKind is what happened.
type EventKind int

// The kinds of event.
const (
	Nothing EventKind = iota
	Dug
	Flagged
	Refused
	Started
	Opened
)

// Latest returns the last thing that happened.
func (t *Trail) Latest() Event { return t.latest }

func (t *Trail) note(kind EventKind, square treasure.Square) {
	t.latest = Event{t.latest.Number + 1, kind, square}
}
