package match

import (
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/save"
)

// Elsewhere reports whether the other player is on another device.
func (s *Session) Elsewhere() bool { return s.Game().Vs == save.Elsewhere }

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

func (s *Session) message(game save.Game) *save.Message {
	return game.Message(s.deps.Store.Players.Get()[save.First])
}

// Send returns the fragment that tells the friend how the game stands. From then on, the moves in it stand.
func (s *Session) Send() string {
	s.Refresh()
	s.Amend(func(line *save.Line) { line.Sent = len(line.Played()) })
	return s.message(s.Game()).Link()
}

// Invitation returns the fragment that leads into a live game's room. It has no moves, so it stays the same.
func (s *Session) Invitation() string {
	return s.message(s.Game().Rematch(s.Game().ID)).Link()
}

// Unsent reports whether the last move was made here, and has not been handed over in a link.
func (s *Session) Unsent() bool {
	return s.Position().Ply() > s.Game().Sent && s.Position().Turn() != s.Game().Side(save.First)
}

// Invited reports whether the game is a friend's invitation, which the person here has yet to move in.
func (s *Session) Invited() bool {
	_, round := s.Game().ID.Round()
	return s.Elsewhere() && round == 0 && s.Game().Swapped && s.Position().Ply() < 2
}

// VariantIsNew reports whether no other game of this variant has been begun here.
func (s *Session) VariantIsNew() bool {
	shown := s.Game()
	_, found := s.deps.Store.Matches.Latest(func(game save.Game) bool {
		return game.ID != shown.ID && game.Variant == shown.Variant && game.Begun()
	})
	return !found
}

// CanResign reports whether there is a friend to resign to.
func (s *Session) CanResign() bool { return s.Game().With != "" && !s.Game().Over() && !s.SeatTaken() }

// Resign gives the game to the friend.
func (s *Session) Resign() {
	s.Refresh()
	if s.CanResign() {
		s.Amend(func(line *save.Line) { line.Resign(save.First) })
	}
}

// Rematch goes to the next game against the same friend, in which the other player starts.
func (s *Session) Rematch() {
	last := s.Game()
	if !s.Elsewhere() || !last.Over() {
		return
	}
	s.Open(last.Rematch(last.ID.Plus(1))) // If it has begun, it opens as far as it has got.
	s.Note(session.Started, 0)
}

// Leave goes back to the games on this device. The friend's stays in the list.
func (s *Session) Leave() {
	if s.Elsewhere() && !s.Return(isLocal) {
		s.Start(s.Setup())
	}
}

func isLocal(game save.Game) bool { return !game.Practice && game.Vs != save.Elsewhere }

// hear takes a message into the game on show.
func (s *Session) hear(m *save.Message) save.Fit {
	s.Refresh()
	before := s.Game()
	heard, move, fit := before.Hear(m)
	if fit > save.Behind {
		return fit
	}
	changed := !heard.Same(before)
	if changed && fit == save.Behind {
		fit = save.Level // It crossed with a move from here, and still had news.
	}
	fromFriend := m.From == heard.With
	if fromFriend && fit != save.Behind {
		s.deps.Store.Meet(m.From, m.Person, s.deps.Now())
	}
	if changed && s.Amend(func(line *save.Line) { *line = heard.Line }) && heard.TakeBacks > before.TakeBacks {
		s.Note(session.Undone, 0)
	}
	for _, square := range move {
		_ = s.Play(session.Elsewhere, square) // The message has been through the rules, and another tab may be first.
	}
	if fromFriend && m.Request.Moves > 0 && (s.request == nil || m.Game != s.request.Game || m.Request.Number > s.request.Request.Number) {
		s.request = m
	}
	if before.Request.Moves > 0 && heard.Request.Moves == 0 && heard.TakeBacks == before.TakeBacks {
		s.declined = !s.Game().Over()
	}
	return fit
}
