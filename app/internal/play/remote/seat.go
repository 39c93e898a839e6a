package remote

import (
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
)

// A seat belongs to its game, and not to a browser. A message says who both players are, so any browser can take one up.

// selfFor returns the ID by which the sender of a message knows this player.
func (s *Session) selfFor(m *link.Message) game.ID {
	if m.To != "" {
		return m.To
	}
	if earlier := s.gamesWith(m.From); len(earlier) > 0 {
		return earlier[0].SelfID
	}
	return s.deps.Store.Introduce(s.deps.Random)
}

// withSender gives the friend's seat to the sender of a message, if it is theirs or nobody's yet.
func (s *Session) withSender(g game.Game, m *link.Message) game.Game {
	switch {
	case m.Side == g.Side(game.First):
	case s.deps.Store.Friend(g.PeerID) == s.deps.Store.Friend(m.From):
		g.PeerID = m.From
	case !g.PeerIsSettled():
		g.PeerID, g.PeerHas = m.From, ""
	}
	return g
}

// takeSeat has the player go by the ID that the friend knows, in a message's game and those after it.
func (s *Session) takeSeat(m *link.Message) {
	games := s.deps.Store.Matches
	for g, found := games.Find(m.Game); found && m.To != ""; g, found = games.Find(g.ID.Plus(1)) {
		if g.SelfID != m.To {
			g.SelfID = m.To
			games.Update(g, s.deps.Now())
		}
	}
}

// takeName gives a player who is new to this browser the name by which the friend knows them.
func (s *Session) takeName(m *link.Message, stored bool) {
	if !stored && !s.deps.Store.HasMet(m.From) && s.Seated(game.First) == (game.Person{}) {
		s.deps.Store.Players.Update(func(players *game.Players) { players[game.First] = m.Addressee })
	}
}

// inWrongSeat reports whether a message is for the player whom this browser takes for the friend. That happens
// if the first link that it was shown was the player's own.
func inWrongSeat(known game.Game, m *link.Message) bool {
	return m.To != "" && m.To == known.PeerID && m.NewGame("").Hosts() != known.Hosts()
}

// goesFurther reports whether a message cannot have been sent from this copy of a series.
func goesFurther(known game.Game, m *link.Message) bool {
	_, here := known.ID.Round()
	_, round := m.Game.Round()
	return m.From != known.SelfID || round > here || round == here && len(m.Moves) > len(known.Moves)
}

// changeSeat empties the games of a series up to last, and gives the player the seat that a message is for.
func (s *Session) changeSeat(last game.Game, m *link.Message) {
	games := s.deps.Store.Matches
	for _, round := last.ID.Round(); round >= 0; round-- {
		if wrong, found := games.Find(last.ID.Series().Plus(round)); found {
			right := m.NewGame(m.To).Rematch(wrong.ID)
			right.Variant, right.Looking = wrong.Variant, true
			games.Replace(right, s.deps.Now())
		}
	}
	s.Refresh()
}
