package matchview

import (
	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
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
	if s.Puzzles.Shown != nil {
		return s.puzzleKey(chord)
	}
	if s.coachKey(chord) {
		return true
	}
	if r, reviewing := s.review(); reviewing {
		if chord == "s" {
			_, cells := s.position()
			s.Host.Speak(words.Sentences(board.Sentence(r.title()), s.coachWords(), board.ReadOut(cells, r.game.Variant().Size())))
		}
		return chord == "s"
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

// coachKey steps through a sideline or a review, or leaves it. The board keeps the arrows while it has the focus.
func (s *Screen) coachKey(chord string) bool {
	switch coach := &s.Match.Coach; {
	case chord == "escape" && coach.Sideline() != nil:
		coach.CloseSideline()
	case coach.Sideline() == nil && coach.Review() == nil:
		return false
	case chord == "escape":
		coach.CloseReview()
	case browser.HasFocus("[data-cell]"):
		return false
	case chord == "arrowleft":
		coach.Step(-1)
	case chord == "arrowright":
		coach.Step(1)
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
