package puzzle

import (
	"cmp"

	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// ChosenLength returns that of the puzzles to be made, or 0 to let them grow.
func (s *Session) ChosenLength() int {
	return max(0, min(s.deps.Store.Settings.Get().PuzzleLength, protocol.LongestWin))
}

// ChooseLength goes to the puzzles of one length, or with 0 to those that grow.
func (s *Session) ChooseLength(win int) {
	s.deps.Store.Settings.Update(func(settings *store.Settings) { settings.PuzzleLength = win })
	if s.Shown != nil {
		s.variant = s.Shown.Game.Variant()
		if s.Shown.Win != s.length() || s.Shown.Day != 0 {
			s.makeNext()
		}
	}
}

func (s *Session) length() int {
	reached, _ := s.Progress(s.variant)
	return cmp.Or(s.ChosenLength(), reached)
}

// Progress returns the length that a variant's puzzles have grown to, and how many more solved ones lead
// to the next, or 0 if it is the last. It takes N+1 solved puzzles, of that length or more, to go beyond N.
func (s *Session) Progress(v *tictactoe.Variant) (win, toNext int) {
	longest, atLeast := protocol.MaxWin(v), 0
	for win = longest; ; win-- {
		atLeast += s.deps.Store.Solved(v, win)
		if win == 1 || atLeast+s.deps.Store.Solved(v, win-1) >= win {
			break
		}
	}
	if win == longest {
		return win, 0
	}
	return win, win + 1 - atLeast
}
