package remote

import (
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
)

// A game ends early when the players end it, whatever the board shows. This file has all the ways in which they can.

// CanResign reports whether there is a friend to resign to.
func (s *Session) CanResign() bool {
	return s.Game().PeerID != "" && !s.Game().Over() && !s.SeatTaken()
}

// Resign gives the game to the friend.
func (s *Session) Resign() {
	s.Refresh()
	if s.CanResign() {
		s.Amend(func(branch *game.Branch) {
			branch.Concede(game.First, game.Resignation)
			branch.Looking = false
		})
	}
}

// EndedEarly reports whether the game on show was ended by its players, and not by a move.
func (s *Session) EndedEarly() bool { return endedEarly(s.Game()) }

// HasEndingToTell reports whether the game was ended early from here, so that a message has to tell the friend.
func (s *Session) HasEndingToTell() bool { return s.Game().ConcededBy(game.First) }

func endedEarly(g game.Game) bool { return g.Conceded() }

func endsEarly(m *link.Message) bool { return m.Concession != game.ByPlay }

// endsForUs reports whether a message says that this side gave the game up, which it did not do here.
func endsForUs(g game.Game, m *link.Message) bool {
	return m.Won != game.ByPlay && !g.ConcededBy(game.First)
}

// hearEnding ends a game early if the friend's message says so.
func hearEnding(g *game.Game, m *link.Message) {
	if endsEarly(m) {
		g.Concede(game.Second, m.Concession)
	}
	if endsForUs(*g, m) {
		g.Concede(game.First, m.Won)
	}
}
