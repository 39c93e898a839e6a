package match

import (
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
)

// CanUndo reports whether a person has a move to take back.
func (s *Session) CanUndo() bool { return !s.Position().Over() && s.UndoPly() >= s.ResetPly() }

// UndoPly returns how many moves Undo leaves on the board.
func (s *Session) UndoPly() int { return s.Position().Ply() - s.TurnLength() }

// Undo goes back to a person's previous turn.
func (s *Session) Undo() {
	if s.CanUndo() {
		s.UndoTurn()
	}
}

// CanRedo reports whether a move that was taken back can be played again.
func (s *Session) CanRedo() bool { return s.Game().Undone > 0 }

// Redo goes forward to a person's next turn. The computer answers afresh if it had not yet.
func (s *Session) Redo() {
	moves := min(s.TurnLength(), s.Game().Undone)
	if s.CanRedo() && s.Amend(func(branch *game.Branch) { branch.Undone -= moves }) {
		s.Note(session.Redone, 0)
	}
}
