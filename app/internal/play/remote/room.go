package remote

import (
	"strings"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/play/remote/live"
)

// What the two pages say to each other. A message's link follows the first two.
const (
	// greeting asks for all that may have been missed.
	greeting = "hello"
	update   = "game"
	// refusal is followed by the ID of a visitor for whom there is no seat.
	refusal = "taken"
)

// rematchWait is how long after its end a game still connects as the page loads, in case of a rematch.
const rematchWait = time.Hour

// mostSkipped is how far back a game that a link has skipped is still taken in, so that no friend can fill the storage.
const mostSkipped = 10

// A room is the live side of the game on show.
type room struct {
	*live.Connection
	// toldGame and toldLink are those of the message that the friend was last sent.
	toldGame game.ID
	toldLink string
	// answered is set once the friend, and not just anyone, has spoken from the other seat.
	answered bool
	// refused is set if the other player has said that the game is someone else's.
	refused bool
	// rematch is the latest game that the friend has gone on to.
	rematch game.ID
}

// Live reports whether the game on show has a room at the relay.
func (s *Session) Live() bool { return s.Game().Room != "" }

// Connection returns how the live game's connection stands, and whether there is one.
func (s *Session) Connection() (live.State, bool) {
	switch r := s.room; {
	case r == nil:
		return live.CutOff, false
	case r.refused:
		return live.Taken, true
	case r.State() == live.Together && !r.answered:
		return live.Alone, true
	default:
		return r.State(), true
	}
}

// SeatTaken reports whether the game has turned out to be someone else's.
func (s *Session) SeatTaken() bool {
	state, _ := s.Connection()
	return state == live.Taken && (s.room.refused || s.Invited())
}

// RematchOffered reports whether the friend is waiting in the next game.
func (s *Session) RematchOffered() bool {
	return s.room != nil && s.room.rematch == s.Game().ID.Plus(1)
}

// Wake is for when the player or the network has come back.
func (s *Session) Wake() {
	if s.room != nil && !s.room.refused {
		s.room.Wake()
	}
}

// seat returns the place at the relay that the game on show needs, if any.
func (s *Session) seat() (seat live.Seat) {
	g := s.Game()
	if !s.Live() {
		return seat
	}
	_, superseded := s.deps.Store.Matches.Find(g.ID.Plus(1))
	if g.Over() && (superseded || !s.chosen && s.deps.Now().Sub(time.Unix(g.PlayedAt, 0)).Abs() > rematchWait) {
		return seat
	}
	series, round := g.ID.Round()
	return live.Seat{Room: string(series), Secret: g.Room, Device: string(g.SelfID), Host: g.Swapped == (round%2 == 1)}
}

// Resume joins or leaves a room as the game on show requires, and tells the friend of any change.
func (s *Session) Resume() {
	seat := s.seat()
	if s.room != nil && s.room.Seat != seat {
		s.room.Close()
		s.room = nil
	}
	if seat.Secret == "" {
		return
	}
	if s.room == nil {
		s.room = &room{Connection: &live.Connection{Seat: seat, Dial: s.deps.Dial, After: s.deps.After, OnMeet: s.meet, OnHear: s.hearLive}}
		s.room.Wake()
	}
	id, fragment := s.Game().ID, s.message(s.Game()).Link()
	switch state := s.room.State(); {
	case fragment == s.room.toldLink:
	case state == live.Taken || state == live.Replaced:
		s.room.toldGame, s.room.toldLink = id, fragment
		if !s.Following() { // The player is at this tab.
			s.Wake()
		}
	case id != s.room.toldGame:
		s.tellLink(greeting, id, fragment)
	default:
		s.tellLink(update, id, fragment)
	}
}

func (s *Session) meet() {
	s.room.answered = false
	s.tell(greeting, s.Game())
}

func (s *Session) tell(word string, g game.Game) {
	s.tellLink(word, g.ID, s.message(g).Link())
}

func (s *Session) tellLink(word string, id game.ID, fragment string) {
	if s.room == nil {
		return // The message just heard has made this tab leave the room.
	}
	if id == s.Game().ID {
		s.room.toldGame, s.room.toldLink = id, fragment
	}
	s.room.Say(word + " " + fragment)
}

// hearLive takes in what the other seat has said, and drops whatever does not fit the game.
func (s *Session) hearLive(text string) {
	word, rest, _ := strings.Cut(text, " ")
	if word == refusal && game.ID(rest) == s.Game().SelfID && !s.room.Seat.Host {
		s.room.refused = true
		s.room.Close()
	}
	m, err := link.ReadMessage(rest)
	s.Refresh()
	if err != nil || word != greeting && word != update || s.room == nil || m.Room != s.room.Seat.Secret {
		return
	}
	shown := s.Game()
	series, round := m.Game.Round()
	switch {
	case string(series) != s.room.Seat.Room:
		return
	case shown.PeerID != "" && m.From != shown.PeerID:
		s.room.Say(refusal + " " + string(m.From))
		return
	}
	s.room.answered = true
	switch _, here := shown.ID.Round(); {
	case round == here:
		s.receive(m)
	case round == here+1:
		s.room.rematch = m.Game
	case round < here:
		s.hearOfEarlier(m, here-round <= mostSkipped)
	}
	if word == greeting {
		s.retell(m.Game)
		if m.Game != shown.ID {
			s.retell(shown.ID)
		}
	}
}

// hearOfEarlier takes in the ending of an earlier game, if that was missed, and then asks about the games around it.
func (s *Session) hearOfEarlier(m *link.Message, recent bool) {
	g, found := s.deps.Store.Matches.Find(m.Game)
	if !found {
		g = s.Game().Rematch(m.Game)
	}
	if heard, _, _ := Hear(g, m); (found || recent) && heard.Over() && !heard.Same(g) {
		s.deps.Store.Matches.Update(heard, s.deps.Now())
		s.tell(greeting, heard)
	}
}

// retell sends the game that the friend is in and those on either side, as either player may have missed an ending.
func (s *Session) retell(id game.ID) {
	for rounds := -1; rounds <= 1; rounds++ {
		if g, found := s.deps.Store.Matches.Find(id.Plus(rounds)); found {
			s.tell(update, g)
		}
	}
}
