package match

import (
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/save"
)

// CanUndo reports whether a person has a move to take back.
func (s *Session) CanUndo() bool {
	switch {
	case s.Position().Over():
		return false
	case s.Live():
		return s.canAsk(s.turnLength())
	case s.Elsewhere():
		return s.Unsent()
	}
	return s.UndoPly() >= s.ResetPly()
}

// UndoPly returns how many moves Undo leaves on the board.
func (s *Session) UndoPly() int { return s.Position().Ply() - s.turnLength() }

// ResetPly returns how many moves Reset leaves on the board: those that a practice game began with.
func (s *Session) ResetPly() int {
	if s.Game().Practice {
		return min(s.Game().From, s.Position().Ply()) // An edited save may claim more.
	}
	return 0
}

// CanRedo reports whether a move that was taken back can be played again.
func (s *Session) CanRedo() bool { return s.Game().Undone > 0 && !s.Elsewhere() }

// Undo goes back to a person's previous turn. In a live game it asks to.
func (s *Session) Undo() {
	switch {
	case s.Elsewhere() && s.Session.Refresh(), !s.CanUndo(): // Another tab may have sent the move.
	case s.Live():
		s.askToTakeBack(s.turnLength())
	default:
		s.takeBack(s.turnLength(), session.Undone)
	}
}

// Redo goes forward to a person's next turn. The computer answers afresh if it had not yet.
func (s *Session) Redo() {
	if s.CanRedo() {
		s.takeBack(-min(s.turnLength(), s.Game().Undone), session.Redone)
	}
}

// turnLength returns how many moves lie between now and a person's turn, in either direction.
func (s *Session) turnLength() int {
	if holder(s.Game().Setup, s.Position().Turn().Other()) != session.Here {
		return 2
	}
	return 1
}

func (s *Session) takeBack(moves int, event session.EventKind) {
	if s.Amend(func(line *save.Line) { line.Undone += moves }) {
		s.Note(event, 0)
	}
}
