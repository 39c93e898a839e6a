package session

// An Event is something that happened in the session, for the screen to announce.
type Event struct {
	// Number is higher for each event.
	Number int
	Kind   EventKind
	// Square is the one played, flagged or refused.
	Square int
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
	Flagged
	Started
	Opened
)

// Latest returns the last thing that happened.
func (s *Session[P]) Latest() Event { return s.latest }

// Note records an event.
func (s *Session[P]) Note(kind EventKind, square int) {
	s.latest = Event{s.latest.Number + 1, kind, square}
}
