package matchview

import (
	"github.com/ninesquares/ninesquares/app/internal/view/advice"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// Keys lists the screen's shortcuts, for Help.
func Keys() []ui.KeyHelp {
	return []ui.KeyHelp{
		{Keys: words.Say("keys.undo"), Does: words.Say("button.undo")},
		{Keys: words.Say("keys.redo"), Does: words.Say("button.redo")},
		{Keys: "H", Does: words.Say("keys.hint.does")},
		{Keys: "R", Does: words.Say("button.reset")},
		{Keys: "← →", Does: words.Say("keys.step.does")},
	}
}

// Key implements frame.Screen.
func (s *Screen) Key(chord string) bool {
	switch chord {
	case "u", "command+z":
		s.Match.Undo()
	case "y", "command+y", "command+shift+z":
		s.Match.Redo()
	case "h":
		s.toggleHint()
		s.OnReview()
	case "r":
		s.Match.Reset()
	case "s":
		players := s.Frame.Scoreboard()
		p, cells := s.shown()
		s.Frame.Host.Speak(players.ReadOut(players.Status(), p, cells))
	default:
		return s.Coach.Sideline() != nil && s.sidelineKey(chord)
	}
	return true
}

func (s *Screen) sidelineKey(chord string) bool {
	if chord == "escape" {
		s.Coach.CloseSideline()
		return true
	}
	return advice.StepKey(chord, s.Coach.Step)
}
