package remote

import (
	"time"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/play/remote/live"
	"github.com/ninesquares/ninesquares/app/internal/wire"
)

// rematchWait is how long after its end a game still connects as the page loads, in case of a rematch.
const rematchWait = time.Hour

// A room is the live side of the game on show.
type room struct {
	*live.Connection
	// device is the ID that the seat was last claimed under. One that was refused may be let in under another.
	device string
	// toldGame and toldLink are those of the message that the friend was last sent.
	toldGame game.ID
	toldLink string
	// answered is set while the friend, and not just anyone, speaks from the other seat. heard is set if they have since the last tick.
	answered, heard bool
	// speaker is the ID that they spoke under, of those that they may have.
	speaker game.ID
	// sharedGame is the last that both were known to have on show.
	sharedGame game.ID
	// nextGame is the friend's latest message from the game after the one on show, and declinedGame one that is not to be offered.
	nextGame     *link.Message
	declinedGame game.ID

	visitor    *visitor
	turnedAway visitor
	reactions  [2]*Reaction
}

// Live reports whether the game on show has a room at the relay.
func (s *Session) Live() bool { return s.Game().Room != "" }

// Connection returns how the live game's connection stands, and whether there is one.
func (s *Session) Connection() (live.State, bool) {
	switch r := s.room; {
	case r == nil:
		return live.CutOff, false
	case r.Outside():
		return live.Taken, true
	case r.State() == live.Together && !r.answered:
		return live.Alone, true
	default:
		return r.State(), true
	}
}

// Together reports whether the friend is at the other end of a live game.
func (s *Session) Together() bool {
	state, _ := s.Connection()
	return state == live.Together
}

// SeatTaken reports whether another browser has this side of the game.
func (s *Session) SeatTaken() bool { return s.room != nil && s.room.Outside() }

// Wake is for when the player or the network has come back.
func (s *Session) Wake() {
	if s.room != nil {
		s.room.Wake()
	}
}

// seat returns the place at the relay that the game on show needs, if any.
func (s *Session) seat() (seat live.Seat, device string) {
	g := s.Game()
	if !s.Live() || g.Over() && (s.superseded() || !s.chosen && s.deps.Now().Sub(time.Unix(g.PlayedAt, 0)).Abs() > rematchWait) {
		return seat, ""
	}
	if device = string(g.SelfID); s.Invited() {
		device = wire.Anyone
	}
	return live.Seat{Room: string(g.ID.Series()), Secret: g.Room, Host: g.Hosts()}, device
}

func (s *Session) leaveRoom() {
	s.room.Close()
	s.room = nil
}

// Resume joins or leaves a room as the game on show requires, and tells the friend of any change.
func (s *Session) Resume() {
	seat, device := s.seat()
	if s.room != nil && (s.room.Seat != seat || s.SeatTaken() && s.room.device != device) {
		s.leaveRoom()
	}
	if seat.Secret == "" {
		return
	}
	if s.room == nil {
		s.room = &room{Connection: &live.Connection{
			Seat: seat, Dial: s.deps.Dial, After: s.deps.After, Random: s.deps.Random,
			OnMeet: s.meet, OnTick: s.tick, OnHear: s.hearLive, OnDoor: s.hearAtDoor,
		}}
		s.room.Wake()
	}
	s.room.device = device
	s.room.Claim(device)
	switch g, fragment := s.Game(), s.liveLink(s.Game()); {
	case fragment == s.room.toldLink || s.SeatTaken():
	case s.room.State() == live.Replaced:
		s.room.toldGame, s.room.toldLink = g.ID, fragment
		if !s.Following() { // The player is at this tab.
			s.Wake()
		}
	case g.ID != s.room.toldGame:
		s.tell(greeting, g)
	default:
		s.tell(update, g)
	}
}

func (s *Session) meet() {
	s.room.answered, s.room.heard = false, true
	if s.room.visitor != nil && !s.room.visitor.atDoor {
		s.room.visitor = nil
	}
	s.greet()
}

// tick asks for a sign of life, as the relay cannot tell that a page is frozen in the background.
func (s *Session) tick() {
	r := s.room
	r.answered, r.heard = r.answered && r.heard, false
	r.forgetVisitors()
	s.greet()
}

func (s *Session) greet() {
	if s.SeatTaken() {
		s.knock()
	} else {
		s.tell(greeting, s.Game())
	}
}
