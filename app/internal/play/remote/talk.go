package remote

import (
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
)

// What the two pages say to each other. A message's link follows the first two.
const (
	// greeting asks for all that may have been missed.
	greeting = "hello"
	update   = "game"
	// refusal and knocking are followed by the ID of a visitor who has no seat, and admission by that and a message.
	refusal   = "taken"
	knocking  = "knock"
	admission = "seat"
	reacting  = "react"
)

// liveLink says who the friend is only once it is they who listen.
func (s *Session) liveLink(g game.Game) string {
	if s.room.answered && g.ID == s.Game().ID {
		g.PeerID = s.room.speaker
		return s.messageToFriend(g).Link()
	}
	return s.message(g).Link()
}

func (s *Session) tell(word string, g game.Game) {
	if s.room == nil {
		return // The message just heard has made this tab leave the room.
	}
	fragment := s.liveLink(g)
	if g.ID == s.Game().ID {
		s.room.toldGame, s.room.toldLink = g.ID, fragment
	}
	s.room.Say(word + " " + fragment)
}

// hearLive takes in what the other seat has said, and drops whatever does not fit the game.
func (s *Session) hearLive(text string) {
	switch word, rest, _ := strings.Cut(text, " "); word {
	case refusal:
		if game.ID(rest) == s.Game().SelfID && !s.room.Seat.Host {
			s.room.Yield()
			s.knock()
		}
	case knocking:
		s.hearKnock(game.ID(rest), false)
	case admission:
		s.hearAdmission(rest)
	case reacting:
		s.hearReaction(Reaction(rest))
	case greeting, update:
		m, err := link.ReadMessage(rest)
		if s.Refresh(); err == nil && s.room != nil && !s.SeatTaken() && m.Room == s.room.Seat.Secret && string(m.Game.Series()) == s.room.Seat.Room {
			s.hearMessage(m, word == greeting)
		}
	}
}

func (s *Session) hearMessage(m *link.Message, greeted bool) {
	shown := s.Game()
	addressed := m.To == shown.SelfID
	if !addressed {
		m.To, m.Has, m.Results = "", "", nil
	}
	s.recognise(m)
	if other, _ := s.gameOf(m); m.From == shown.PeerID && shown.PeerIsSettled() && other.PeerIsSettled() && m.Side != other.Side(game.First) {
		s.deps.Store.Unite(other.PeerID, m.From, s.deps.Now()) // A series has one friend, whichever browser played each round.
	}
	g, _ := s.gameOf(m)
	switch _, _, comparison := Hear(g, m); {
	case comparison == Own:
		return
	case m.From != g.PeerID:
		s.room.Say(refusal + " " + string(m.From))
		return
	case s.Invited() && !addressed && (m.Game != shown.ID || comparison.Refused()):
		return // Another browser has played this side. The host will say whether it was the same person's.
	}
	s.room.answered, s.room.heard, s.room.speaker = true, true, m.From
	allHeard := s.hearResults(m.Results, shown.ID, false)
	s.Refresh()
	s.follow(m, allHeard)
	if greeted {
		s.retell(m.Game)
		if m.Game != s.Game().ID {
			s.retell(s.Game().ID)
		}
	}
	s.Resume()
}

// follow takes in a live message by the round that it is about.
func (s *Session) follow(m *link.Message, allHeard bool) {
	shown := s.Game()
	_, here := shown.ID.Round()
	g, stored := s.gameOf(m)
	_, _, comparison := Hear(g, m)
	switch _, round := m.Game.Round(); {
	case s.room == nil:
		return
	case round < here:
		s.hearResults([]*link.Message{m}, shown.ID, false)
		return
	case round == here:
		if s.room.sharedGame = m.Game; !stored && g.Setup != shown.Setup {
			s.Replace(g)
		}
		comparison = s.receive(m)
	case round > here+1 || !shown.Over() || comparison.Refused():
		comparison = MovesForUs
	default:
		if s.room.nextGame = m; s.Request().Rematch == m.Variant {
			s.room.sharedGame = m.Game
			s.openRematch(m.Variant)
		}
	}
	switch {
	case comparison.CanCatchUp():
		s.doubt = doubt{m, comparison}
	case !allHeard:
		s.doubt = doubt{m, ResultsForUs}
	case s.doubt.comparison == ResultsForUs && m.To == "": // It could not have brought them.
	case s.doubt.comparison.CanCatchUp() && s.doubt.message.Game == m.Game:
		s.doubt = doubt{}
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
