package puzzleview

import (
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// share hands over the puzzle and, once a day's is over, how it went. Neither gives a move away.
func (s *Screen) share() {
	a := s.Puzzles.Shown
	if a == nil {
		return
	}
	if a.Day == 0 {
		s.Frame.Host.Share("", link.ToPuzzle(a.Puzzle))
		return
	}
	var text string
	if day, streak := s.Puzzles.DayAttempt(), s.Puzzles.Streak(); day.Over() {
		const mostShown = 9
		story, last := words.Say("shared.puzzle.revealed"), "🏳️"
		if day.Solved {
			story, last = words.Say("shared.puzzle.solved", words.Args{"number": day.Misses + 1}), "✅"
		}
		text = words.Say("shared.puzzle.title", words.Args{"date": a.Day, "variant": names.Variant(a.Game.Variant()), "puzzle": words.Say("puzzle.winIn", words.Args{"n": a.Win})}) +
			"\n" + words.Sentences(story, ui.When(day.Hinted, words.Say("shared.puzzle.hinted")), ui.When(streak > 1, words.Say("shared.streak", words.Args{"n": streak}))) +
			"\n" + ui.When(day.Hinted, "💡") + strings.Repeat("❌", max(min(day.Misses, mostShown), 0)) + last
	}
	s.Frame.Host.Share(text, link.ToDailyPuzzle(a.Day))
}
