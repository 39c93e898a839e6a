package session_test

import (
	"slices"
	"strings"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/play/remote/live"
	"github.com/ninesquares/ninesquares/app/internal/wire"
)

// A relay does what package wire describes. What it sends waits at each socket until it is delivered.
type relay struct{ sockets []*socket }

type socket struct {
	relay  *relay
	tab    *tab
	events live.Events
	inbox  []func()
	// seat is "" until the page has joined, and once it has gone.
	seat, secret, device string
	gone, atDoor         bool
}

type timer struct {
	at   time.Time
	fire func()
}

func (r *relay) dial(t *tab, events live.Events) *socket {
	s := &socket{relay: r, tab: t, events: events, inbox: []func(){events.Opened}}
	r.sockets = append(r.sockets, s)
	return s
}

func (r *relay) of(t *tab) []*socket {
	return slices.DeleteFunc(slices.Clone(r.sockets), func(s *socket) bool { return s.tab != t })
}

func (r *relay) dropAll(t *tab) {
	for _, s := range r.of(t) {
		s.Close()
	}
}

// restart forgets every seat, and loses whatever was on its way.
func (r *relay) restart() {
	for _, s := range r.sockets {
		s.seat, s.gone, s.inbox = "", true, []func(){func() { s.events.Closed(1006) }}
	}
}

// neighbour returns whoever else is in the room, in the same seat or in the other.
func (s *socket) neighbour(sameSeat bool) *socket {
	for _, other := range s.relay.sockets {
		if other != s && s.seat != "" && other.seat != "" && !other.atDoor && other.secret == s.secret && (other.seat == s.seat) == sameSeat {
			return other
		}
	}
	return nil
}

func (s *socket) tell(text string) {
	if s != nil && !s.gone {
		s.inbox = append(s.inbox, func() { s.events.Heard(text) })
	}
}

func (s *socket) refuse(code int) {
	if !s.gone {
		s.inbox = append(s.inbox, func() { s.events.Closed(code) })
	}
	s.seat, s.gone = "", true
}

func (s *socket) Send(text string) {
	switch words := strings.Fields(text); {
	case s.gone:
	case words[0] == wire.Ping:
		s.tell(wire.Pong)
	case words[0] == wire.Say && s.atDoor:
		s.neighbour(false).tell(wire.Door + text[len(wire.Say):])
		s.neighbour(true).tell(wire.Door + text[len(wire.Say):])
	case words[0] == wire.Say:
		s.neighbour(false).tell(text)
	case words[0] == wire.Door:
		s.door().tell(wire.Say + text[len(wire.Door):])
	case words[0] == wire.Claim && !s.atDoor:
		s.device = words[1]
	case words[0] == wire.Claim:
	case words[0] == wire.Join && len(words) == 4:
		s.seat, s.secret, s.device = words[1], words[2], words[3]
		s.join()
	default:
		s.tab.Fatalf("%s sent the relay %q", s.tab.name, text)
	}
}

// door returns whoever else waits for a seat in the room.
func (s *socket) door() *socket {
	for _, other := range s.relay.sockets {
		if other != s && s.seat != "" && other.seat != "" && other.atDoor && other.secret == s.secret {
			return other
		}
	}
	return nil
}

func (s *socket) join() {
	switch holder := s.neighbour(true); {
	case holder == nil:
	case holder.device == s.device:
		holder.refuse(wire.Replaced)
	case holder.device == wire.Anyone:
		holder.refuse(wire.Taken)
	case s.device == wire.Anyone:
		if waiting := s.door(); waiting != nil {
			waiting.refuse(wire.Replaced)
		}
		s.atDoor = true
		s.tell(wire.Door)
		return
	default:
		s.refuse(wire.Taken)
		return
	}
	if other := s.neighbour(false); other != nil {
		s.tell(wire.Here)
		other.tell(wire.Here)
	} else {
		s.tell(wire.Away)
	}
}

func (s *socket) Close() {
	waiting, peer, seat := s.door(), s.neighbour(false), s.seat
	s.seat, s.gone, s.inbox = "", true, nil
	s.relay.sockets = slices.DeleteFunc(s.relay.sockets, func(other *socket) bool { return other == s })
	switch {
	case s.atDoor:
	case waiting != nil && waiting.seat == seat:
		waiting.atDoor = false
		waiting.join()
	default:
		peer.tell(wire.Away)
	}
}

// receive lets the next thing from the relay arrive, and reports whether there was any.
func (t *tab) receive() bool {
	for _, s := range t.relay.of(t) {
		if len(s.inbox) > 0 {
			arrive := s.inbox[0]
			s.inbox = s.inbox[1:]
			arrive()
			return true
		}
	}
	return false
}

// flow delivers everything, until nobody has more to say.
func (w *world) flow() {
	for rounds := 0; slices.ContainsFunc(w.tabs, (*tab).receive); rounds++ {
		if rounds > 2000 {
			w.Fatalf("the pages never stop talking")
		}
	}
}

// wait lets time pass, and fires the timers that were due by then.
func (w *world) wait(d time.Duration) {
	w.now = w.now.Add(d)
	for _, t := range w.tabs {
		timers := t.timers
		t.timers = nil
		for _, due := range timers {
			if due.at.After(w.now) {
				t.timers = append(t.timers, due)
			} else {
				due.fire()
			}
		}
	}
}
