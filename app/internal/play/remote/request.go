package remote

import (
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// In a live game, going back takes both players. Whoever asks makes no move until it is answered
// or withdrawn, so the answer fits. A move by the other player is a refusal.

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
		s.ask(game.Request{Moves: s.TurnLength(), Undo: true})
	default:
		s.UndoTurn()
	}
}

// CanReset reports whether Reset would do anything.
func (s *Session) CanReset() bool { return s.Game().Over() || s.canAsk(s.Position().Ply()) }

// Reset asks the friend to start the game again. After the end, it goes to the rematch.
func (s *Session) Reset() {
	switch {
	case s.Refresh(), !s.CanReset(): // The press was meant for a board that has since changed.
	case s.Game().Over():
		s.Rematch()
	default:
		s.ask(game.Request{Moves: s.Position().Ply()})
	}
}

func (s *Session) canAsk(moves int) bool {
	g := s.Game()
	return s.Live() && g.PeerID != "" && !g.Over() && !s.SeatTaken() && !s.Asking() && s.Asked().Moves == 0 &&
		moves > 0 && moves <= s.Position().Ply()
}

func (s *Session) ask(request game.Request) {
	s.Amend(func(branch *game.Branch) {
		request.Number = branch.Request.Number + 1
		branch.Request, branch.Looking = request, false
	})
}

// fitting returns a request as far as it fits a game that is over, or is not. If nothing does, it is zero.
func fitting(request game.Request, over bool) game.Request {
	switch {
	case over && request.Rematch != "":
		return game.Request{Number: request.Number, Rematch: request.Rematch}
	case !over && request.Moves > 0:
		return game.Request{Number: request.Number, Moves: request.Moves, Undo: request.Undo}
	}
	return game.Request{}
}

func standing(g game.Game) game.Request { return fitting(g.Request, g.Over()) }

// Request returns what the person here has asked for and has had no answer to, or zero.
func (s *Session) Request() game.Request { return standing(s.Game()) }

// Asking reports whether there is such a Request.
func (s *Session) Asking() bool { return s.Request() != game.Request{} }

// Withdraw takes the Request back.
func (s *Session) Withdraw() {
	if s.Refresh(); s.Asking() {
		s.Amend(func(branch *game.Branch) { branch.Request.End() })
	}
}

// Declined reports whether the friend has just turned a request down.
func (s *Session) Declined() bool { return s.declined }

// Asked returns what the friend asks for, or zero.
func (s *Session) Asked() game.Request {
	g := s.Game()
	switch next := s.friendsNextGame(); {
	case next != nil:
		return game.Request{Rematch: next.Variant}
	case s.Asking() && g.Side(game.First) == tictactoe.X: // If both ask at once, O answers first. Two agreements that crossed would leave two boards.
		return game.Request{}
	case g.Asked.Rematch != "" && s.superseded():
		return game.Request{}
	}
	return fitting(g.Asked, g.Over())
}

// Agree grants the friend's request.
func (s *Session) Agree() {
	s.Refresh()
	switch asked := s.Asked(); {
	case asked.Rematch != "":
		s.openRematch(asked.Rematch)
	case asked.Moves > 0 && s.Amend(func(branch *game.Branch) { branch.TakeBack(asked.Moves); branch.Looking = false }):
		s.Note(session.Undone, 0)
	}
}

// Decline turns the friend's request down.
func (s *Session) Decline() {
	s.Refresh()
	switch asked := s.Asked(); {
	case s.friendsNextGame() != nil:
		s.room.declinedGame = s.room.nextGame.Game
	case asked != game.Request{}:
		s.Amend(func(branch *game.Branch) { branch.Declined, branch.Asked = asked.Number, game.Request{} })
	}
}

// hearRequests takes in the friend's answer to this side's request, and their own.
func hearRequests(g *game.Game, m *link.Message, comparison Comparison) {
	if m.Declined >= g.Request.Number || comparison == Ahead && !g.Over() {
		g.Request = game.Request{Number: max(g.Request.Number, m.Declined)}
	}
	if comparison == InSync && (m.Request.Number == 0 || m.Request.Number >= g.Asked.Number) {
		g.Asked = asked(g.Branch, m)
	}
}

// asked returns the request in a message that has the branch's moves, unless it has been declined.
func asked(b game.Branch, m *link.Message) game.Request {
	if m.Request.Number <= b.Declined || m.From != b.PeerID {
		return game.Request{}
	}
	return m.Request
}
