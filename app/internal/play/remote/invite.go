package remote

import (
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/store"
)

// Terms are what an invitation proposes.
type Terms struct {
	Variant      string
	FriendStarts bool
	// Live sends the moves through the relay while it can.
	Live bool
}

// Invite starts a game against a friend elsewhere.
func (s *Session) Invite(terms Terms) {
	g := game.Game{ID: game.NewID(s.deps.Random), Setup: game.Setup{Variant: terms.Variant, Vs: game.Remote}}
	g.SelfID = s.deps.Store.Introduce(s.deps.Random)
	if terms.Live {
		g.Room = s.deps.Secret()
	}
	if terms.FriendStarts {
		g.FirstRound = 1
	}
	s.Open(g.Rematch(g.ID.Plus(g.FirstRound)))
	s.Note(session.Started, 0)
}

// Invitation returns the fragment that leads into a live game's room. It has no moves, so it stays the same.
func (s *Session) Invitation() string {
	return s.message(s.Game().Rematch(s.Game().ID)).Link()
}

// Invited reports whether the game is a friend's invitation, which the person here has yet to play in.
func (s *Session) Invited() bool { return !s.Game().Hosts() && !s.Game().GuestHasPlayed() }

// Inviting reports whether the friend's seat is anyone's to take, and nobody is looking at it.
func (s *Session) Inviting() bool { return !s.Game().PeerIsSettled() && !s.Together() }

// AsksName reports whether someone who has been invited is to be asked what they are called.
func (s *Session) AsksName() bool {
	return s.nameless && s.Invited() && !s.SeatTaken() && !s.deps.Store.Settings.Get().NameAsked
}

// NameGiven ends that question for good, with or without an answer.
func (s *Session) NameGiven() {
	if s.AsksName() {
		s.deps.Store.Settings.Update(func(settings *store.Settings) { settings.NameAsked = true })
	}
}

// VariantIsNew reports whether no other game of this variant has been begun here.
func (s *Session) VariantIsNew() bool {
	shown := s.Game()
	_, found := s.deps.Store.Matches.Latest(func(g game.Game) bool {
		return g.ID != shown.ID && g.Variant == shown.Variant && g.Begun()
	})
	return !found
}
