package remote

import (
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
)

// InviteByMessage starts a game against a friend elsewhere, in which the person here plays X.
func (s *Session) InviteByMessage() { s.invite("") }

// InviteLive is InviteByMessage, but the moves go through the relay while they can.
func (s *Session) InviteLive() { s.invite(s.deps.Secret()) }

func (s *Session) invite(room string) {
	g := game.Game{ID: game.NewID(s.deps.Random), Setup: game.Setup{Variant: s.Game().Variant, Vs: game.Remote, Room: room}}
	g.SelfID = s.deps.Store.Introduce(s.deps.Random)
	s.Open(g)
	s.Note(session.Started, 0)
}

// Invitation returns the fragment that leads into a live game's room. It has no moves, so it stays the same.
func (s *Session) Invitation() string {
	return s.message(s.Game().Rematch(s.Game().ID)).Link()
}

// Invited reports whether the game is a friend's invitation, which the person here has yet to move in.
func (s *Session) Invited() bool {
	_, round := s.Game().ID.Round()
	return round == 0 && s.Game().Swapped && s.Position().Ply() < 2
}

// VariantIsNew reports whether no other game of this variant has been begun here.
func (s *Session) VariantIsNew() bool {
	shown := s.Game()
	_, found := s.deps.Store.Matches.Latest(func(g game.Game) bool {
		return g.ID != shown.ID && g.Variant == shown.Variant && g.Begun()
	})
	return !found
}
