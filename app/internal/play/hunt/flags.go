package hunt

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// Flagging reports whether a press sets a flag, and does not dig. Another map starts without it.
func (s *Session) Flagging() bool { return s.flagging != "" }

// ToggleFlagging switches between digging and flagging.
func (s *Session) ToggleFlagging() {
	if s.Flagging() {
		s.flagging = ""
	} else {
		s.flagging = s.Game().ID
	}
}

// Flagged reports whether square has a flag.
func (s *Session) Flagged(square treasure.Square) bool {
	return slices.Contains(s.Game().Flags, int(square))
}

func (s *Session) flaggable(square treasure.Square) bool {
	view := s.View()
	return view.Par > 0 && view.Outcome == treasure.Playing && square >= 0 && int(square) < len(view.Tiles) && !view.Tiles[square].Dug
}

// ToggleFlag puts a flag on an undug square of a Clue Hunt, or takes it off.
func (s *Session) ToggleFlag(square treasure.Square) {
	had := s.Flagged(square)
	toggle := func(branch *game.Branch) {
		branch.Flags = slices.DeleteFunc(slices.Clone(branch.Flags), func(flag int) bool { return flag == int(square) })
		if !had {
			branch.Flags = append(branch.Flags, int(square))
		}
	}
	if s.flaggable(square) && s.amend(toggle) {
		s.core.Note(session.Flagged, int(square))
	}
}
