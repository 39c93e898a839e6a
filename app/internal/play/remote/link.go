package remote

import (
	"cmp"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/play/table"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// message is what anyone who holds a game's invitation may be told.
func (s *Session) message(g game.Game) *link.Message {
	return link.MessageOf(g, s.Seated(game.First))
}

// messageToFriend adds who they are, for whichever browser they open it in, and the results that they may lack.
func (s *Session) messageToFriend(g game.Game) *link.Message {
	m := s.message(g)
	m.To, m.Addressee = g.PeerID, s.deps.Store.RemotePlayer(g.PeerID)
	m.Has, m.Results = s.results(g)
	return m
}

// Link returns the fragment that tells the friend how the game stands. Tell done whether it has left the page: its moves then stand.
func (s *Session) Link() (fragment string, done func(sent bool)) {
	s.Refresh()
	g := s.Game()
	m := s.message(g)
	if g.PeerIsSettled() {
		m = s.messageToFriend(g)
	}
	return m.Link(), func(sent bool) {
		s.Refresh()
		if s.cancelled = !sent; sent && s.Game().ID == g.ID && s.Game().Played().StartWith(m.Moves) {
			s.Amend(func(branch *game.Branch) { branch.Sent = max(branch.Sent, len(m.Moves)) })
		}
	}
}

// SendCancelled reports whether the player has just closed the share sheet.
func (s *Session) SendCancelled() bool { return s.cancelled }

// Unsent reports whether the last move was made here, and has not been handed over in a link.
func (s *Session) Unsent() bool {
	return s.Position().Ply() > s.Game().Sent && s.Position().Turn() != s.Game().Side(game.First)
}

// OpenLink shows the game that a friend's link is about, with their move if that is the next. After an
// error, nothing has changed. The error is link.ErrNoMessage if the fragment is of another kind.
func (s *Session) OpenLink(fragment string) error {
	m, err := link.ReadMessage(fragment)
	if err != nil {
		return err
	}
	s.deps.Store.Sync("") // Another tab may have stored a game of this series just now.
	known, found := s.deps.Store.Matches.Series(m.Game.Series())
	if found && table.IsLocal(known) {
		return words.Error{Key: "error.link.part", Args: words.Args{"part": `"game"`}}
	}
	if found && isInvitation(m) && known.Room == m.Room && (known.Hosts() || known.GuestHasPlayed()) && len(m.Moves) < 2 {
		s.OpenAside(known) // It is also the way back into the room, at whichever game has been reached.
		s.opened = nil
		if known.ID != m.Game || known.Hosts() {
			return nil
		}
	}
	if known.Looking && inWrongSeat(known, m) && goesFurther(known, m) {
		s.changeSeat(known, m)
	}
	// A browser that has never heard from the sender has no game and no score that a link could falsify.
	s.open(m, !found && !s.deps.Store.HasMet(m.From))
	if isInvitation(m) {
		s.ForgetOldLink()
	}
	return nil
}

// isInvitation reports whether a message is one that leads anyone into a live game.
func isInvitation(m *link.Message) bool { return m.Room != "" && m.To == "" && !m.NewGame("").Hosts() }

// open shows the game of a message. If it is trusted, all that it says was done by this side is taken in.
func (s *Session) open(m *link.Message, trusted bool) {
	s.recognise(m)
	g, stored := s.gameOf(m)
	_, _, comparison := Hear(g, m)
	resultsLeft := m.From == g.PeerID && !s.hearResults(m.Results, m.Game, trusted)
	if m.From == g.PeerID && comparison != Behind && (trusted || !comparison.Refused()) {
		g.SelfID = cmp.Or(m.To, g.SelfID)
		s.takeSeat(m)
		s.takeName(m, stored)
	}
	switch saved, found := s.deps.Store.Matches.Find(g.ID); {
	case comparison.CanCatchUp() && trusted:
		s.Replace(s.caughtUp(g, m))
	case comparison.CanCatchUp() && !stored:
		s.Preview(g)
	case comparison.Refused() && !stored:
		last, _ := s.deps.Store.Matches.Series(g.ID.Series())
		s.OpenAside(last)
		s.doubt = doubt{m, comparison}
		return
	case found && !stored:
		s.Replace(g)
	case found:
		s.OpenAside(saved)
	default:
		s.OpenAside(g)
	}
	if comparison = s.receive(m); resultsLeft && !comparison.Refused() {
		comparison = ResultsForUs
	}
	s.doubt, s.nameless = doubt{m, comparison}, s.Seated(game.First).Shown() == ""
	if comparison != Own {
		s.opened = m
	}
}

// caughtUp is adopt, but scores no finished game in which nothing shows that this player took part.
func (s *Session) caughtUp(g game.Game, m *link.Message) game.Game {
	_, known := s.deps.Store.Matches.Series(g.ID.Series())
	if g = adopt(g, m); g.Over() && m.To == "" && !known {
		g.Scoring = game.Unscored
	}
	return g
}

// Address returns the fragment that would bring the game on show into another browser, or "".
func (s *Session) Address() string {
	g, m := s.Game(), s.opened
	if m == nil || table.IsLocal(g) || g.ID.Series() != m.Game.Series() || g.ID != m.Game && !isInvitation(m) {
		return ""
	}
	return m.Link()
}
