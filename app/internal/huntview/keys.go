package huntview

import (
	"github.com/ninesquares/ninesquares/app/internal/board"
	"github.com/ninesquares/ninesquares/app/internal/ui"
)

// Keys lists the screen's shortcuts, for Help.
func Keys() []ui.KeyHelp {
	return []ui.KeyHelp{
		{Keys: "F", Does: "Flag the square, in Clue Hunt"},
		{Keys: "H", Does: "Hint, in Clue Hunt"},
		{Keys: "R", Does: "Play Again"},
	}
}

func (s *Screen) key(chord string) bool {
	switch chord {
	case "h":
		s.Trail.TakeHint()
	case "r":
		s.Trail.PlayAgain()
	case "s":
		view := s.Trail.View()
		s.Host.Speak(statusWords(view) + " " + guessesLeft(view) + " " + board.ReadOut(s.cells(view), view.Size))
	default:
		return false
	}
	return true
}
