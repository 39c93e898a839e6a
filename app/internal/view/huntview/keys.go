package huntview

import (
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// Keys lists the screen's shortcuts, for Help.
func Keys() []ui.KeyHelp {
	return []ui.KeyHelp{
		{Keys: "F", Does: words.Say("keys.flag.does")},
		{Keys: "N", Does: words.Say("keys.note.does")},
		{Keys: "H", Does: words.Say("keys.huntHint.does")},
		{Keys: "R", Does: words.Say("button.playAgain")},
	}
}

func (s *Screen) key(chord string) bool {
	if s.Hunt.Tour() != nil && chord != "s" {
		return false // The others would change the hunt beneath the guided map.
	}
	switch chord {
	case "h":
		s.Hunt.TakeHint()
	case "r":
		if !s.Hunt.InDailyAttempt() {
			s.Hunt.PlayAgain()
		}
	case "s":
		view := s.playfield().View()
		s.Host.Speak(words.Sentences(statusWords(view), guessesLeft(view), board.ReadOut(s.cells(view), view.Size)))
	default:
		return false
	}
	return true
}
