package matchview

import (
	"github.com/ninesquares/ninesquares/app/internal/board"
	"github.com/ninesquares/ninesquares/app/internal/names"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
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

func (s *Screen) key(chord string) bool {
	if r, reviewing := s.review(); reviewing {
		if chord == "s" {
			_, cells := r.position()
			s.Host.Speak(words.Sentences(board.Sentence(r.title()), r.words(), board.ReadOut(cells, r.game.Variant().Size())))
		}
		return chord == "s" || r.key(chord)
	}
	switch chord {
	case "u", "command+z":
		s.Match.Undo()
	case "y", "command+y", "command+shift+z":
		s.Match.Redo()
	case "h":
		s.Match.Coach.ToggleHint()
		s.Match.Coach.OpenReview()
	case "r":
		s.Match.Reset()
	case "s":
		s.Host.Speak(s.readOut())
	default:
		return false
	}
	return true
}

func (s *Screen) readOut() string {
	p, cells := s.position()
	status := words.Say(s.statusMessage())
	if !p.Over() {
		status = board.Sentence(status)
	}
	wins := func(side tictactoe.Mark) string {
		return words.Say("readOut.wins", words.Args{"name": s.name(side), "n": s.Match.Player(side).Wins, "mark": names.Mark(side)})
	}
	return words.Sentences(
		board.Sentence(names.Variant(p.Variant())), status, presenterOf(p).nextMove(p),
		board.ReadOut(cells, p.Variant().Size()), wins(tictactoe.X), wins(tictactoe.O),
	)
}
