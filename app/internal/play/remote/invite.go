package remote

import (
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/save"
)

// InviteByMessage starts a game against a friend elsewhere, in which the person here plays X.
func (s *Session) InviteByMessage() { s.invite("") }

// InviteLive is InviteByMessage, but the moves go through the relay while they can.
func (s *Session) InviteLive() { s.invite(s.deps.Secret()) }

func (s *Session) invite(room string) {
	game := save.Game{ID: save.NewID(s.deps.Random), Setup: save.Setup{Variant: s.Game().Variant, Vs: save.Elsewhere, Room: room}}
	game.As = s.deps.Store.Introduce(s.deps.Random)
	s.Open(game)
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
	_, found := s.deps.Store.Matches.Latest(func(game save.Game) bool {
		return game.ID != shown.ID && game.Variant == shown.Variant && game.Begun()
	})
	return !found
}
