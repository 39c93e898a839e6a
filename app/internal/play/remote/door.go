package remote

import (
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
)

// A browser that has no seat in a live game knocks at every tick. To let it in is to tell it the friend's ID.

// knockLasts is after how many ticks a silent visitor is taken to have gone, and notNowLasts one who was turned away may ask again.
const knockLasts, notNowLasts = 3, 6

// A visitor asks for the friend's seat.
type visitor struct {
	id game.ID
	// atDoor is set if the relay has another browser in that seat.
	atDoor    bool
	ticksLeft int
}

func (r *room) forgetVisitors() {
	if r.turnedAway.ticksLeft--; r.turnedAway.ticksLeft <= 0 {
		r.turnedAway = visitor{}
	}
	if r.visitor != nil {
		if r.visitor.ticksLeft--; r.visitor.ticksLeft == 0 {
			r.visitor = nil
		}
	}
}

func (s *Session) knock() { s.room.Say(knocking + " " + string(s.Game().SelfID)) }

func (s *Session) hearAtDoor(text string) {
	if word, id, _ := strings.Cut(text, " "); word == knocking {
		s.hearKnock(game.ID(id), true)
	}
}

// hearKnock passes over a second browser that only looks at an invitation, while the first is there.
func (s *Session) hearKnock(id game.ID, atDoor bool) {
	if s.Refresh(); s.room == nil || s.SeatTaken() || !game.IsWord(string(id)) || id == s.room.turnedAway.id {
		return
	}
	if g := s.Game(); g.GuestHasPlayed() || g.PeerID != "" && !atDoor && !s.room.answered {
		s.room.visitor = &visitor{id: id, atDoor: atDoor, ticksLeft: knockLasts}
	}
}

func (s *Session) admitVisitor() {
	r, say := s.room, s.room.Say
	if r.visitor.atDoor {
		say = r.SayAtDoor
	}
	say(admission + " " + string(r.visitor.id) + " " + s.messageToFriend(s.Game()).Link())
	r.visitor = nil
}

// hearAdmission takes up the seat that the other player has given, and joins the room afresh under its ID.
func (s *Session) hearAdmission(text string) {
	id, fragment, _ := strings.Cut(text, " ")
	g := s.Game()
	m, err := link.ReadMessage(fragment)
	if err != nil || !s.SeatTaken() || game.ID(id) != g.SelfID || m.To == "" || m.Room != g.Room || m.Game.Series() != g.ID.Series() {
		return
	}
	trusted, opened := s.Invited(), s.opened
	s.leaveRoom()
	if last, _ := s.deps.Store.Matches.Series(g.ID.Series()); inWrongSeat(last, m) {
		s.changeSeat(last, m)
	}
	s.takeSeat(m)
	s.open(m, trusted)
	s.opened = opened
	if last, _ := s.deps.Store.Matches.Series(g.ID.Series()); s.superseded() && !s.Comparison().CanCatchUp() {
		s.Open(last)
	}
	s.Resume()
}
