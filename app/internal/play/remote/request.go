package remote

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// In a live game, going back takes both players. Whoever asks makes no move until it
// is answered, so the answer always fits. A move by the other player is a refusal.

// CanUndo reports whether Undo would do anything.
func (s *Session) CanUndo() bool {
	if s.Live() {
		return s.canAsk(s.TurnLength())
	}
	return s.Unsent() && !s.Position().Over()
}

// Undo takes back a move that has not been sent. In a live game it asks the friend.
func (s *Session) Undo() {
	switch {
	case s.Refresh(), !s.CanUndo(): // Another tab may have sent the move.
	case s.Live():
		s.askToTakeBack(s.TurnLength())
	default:
		s.UndoTurn()
	}
}

// CanReset reports whether Reset would do anything.
func (s *Session) CanReset() bool { return s.Game().Over() || s.canAsk(s.Position().Ply()) }

// Reset asks the friend to start the game again. After the end, it goes to the rematch.
func (s *Session) Reset() {
	switch {
	case s.Refresh(): // The press was meant for a board that has since changed.
	case s.Game().Over():
		s.Rematch()
	default:
		s.askToTakeBack(s.Position().Ply())
	}
}

func (s *Session) canAsk(moves int) bool {
	g := s.Game()
	return s.Live() && g.PeerID != "" && !g.Over() && !s.SeatTaken() && !s.Asking() && s.Asked() == 0 &&
		moves > 0 && moves <= s.Position().Ply()
}

func (s *Session) askToTakeBack(moves int) {
	if s.canAsk(moves) {
		s.Amend(func(branch *game.Branch) {
			branch.Request = game.Request{Number: branch.Request.Number + 1, Moves: moves}
		})
	}
}

// Asking reports whether the person here has asked to go back, and has had no answer.
func (s *Session) Asking() bool { return s.Game().Request.Moves > 0 && !s.Game().Over() }

// Declined reports whether the friend has just turned a request down.
func (s *Session) Declined() bool { return s.declined }

// Asked returns how many moves the friend asks to take back, or 0.
func (s *Session) Asked() int {
	g, m := s.Game(), s.request
	stands := m != nil && m.Game == g.ID && m.TakeBacks == g.TakeBacks && m.Request.Number > g.Declined && slices.Equal(m.Moves, g.Played())
	// If both ask at once, O answers first. Two agreements that crossed would leave two boards.
	if !stands || g.Over() || s.Asking() && g.Side(game.First) == tictactoe.X {
		return 0
	}
	return m.Request.Moves
}

// Agree grants the friend's request.
func (s *Session) Agree() {
	s.Refresh()
	if moves := s.Asked(); moves > 0 && s.Amend(func(branch *game.Branch) { branch.TakeBack(moves) }) {
		s.Note(session.Undone, 0)
	}
}

// Decline turns the friend's request down.
func (s *Session) Decline() {
	s.Refresh()
	if s.Asked() > 0 {
		s.Amend(func(branch *game.Branch) { branch.Declined = s.request.Request.Number })
	}
}
