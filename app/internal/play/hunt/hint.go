package hunt

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// A Hint is the one on show. Its Steps leave out the proof of any bomb that had a flag when it was asked for.
type Hint struct {
	treasure.Hint

	// Turns counts how often it has been asked for again, each time for its next part.
	Turns int

	// game and moves are the position that it was worked out for.
	game  game.ID
	moves []int
}

// TakeHint shows a hint until the next dig. Asking again turns to its next part, and counts once.
func (s *Session) TakeHint() {
	s.tool = Spade
	if hint, taken := s.Hint(); taken {
		hint.Turns++
	}
	if view := s.View(); view.HasClues() && view.Outcome == treasure.Playing {
		s.amend(func(branch *game.Branch) {
			if !hinted(*branch) {
				branch.DigsBeforeHints = append(slices.Clip(branch.DigsBeforeHints), len(branch.Moves))
			}
		})
	}
}

// Hint returns the hint for this position, if it has been taken.
func (s *Session) Hint() (*Hint, bool) { return s.hint, s.hint != nil }

// updateHint works out the hint once it has been taken, and keeps it for as long as the position stands.
func (s *Session) updateHint() {
	g := s.Game()
	if s.hint != nil && hinted(g.Branch) && s.hint.game == g.ID && slices.Equal(s.hint.moves, g.Moves) {
		return
	}
	s.hint = nil
	if !hinted(g.Branch) {
		return
	}
	if hint, found := s.core.Position().Hint(); found {
		hint.Steps = s.stillToShow(hint.Steps)
		s.hint = &Hint{Hint: hint, game: g.ID, moves: g.Moves}
	}
}

// stillToShow drops the steps that lead only to bombs which the player has found already.
func (s *Session) stillToShow(steps []treasure.Step) []treasure.Step {
	var needed []treasure.Square
	first := len(steps)
	for i := len(steps) - 1; i >= 0; i-- {
		step, wanted := &steps[i], i == len(steps)-1
		for _, square := range step.Proves {
			wanted = wanted || slices.Contains(needed, square)
		}
		if !wanted {
			continue
		}
		needed = append(needed, step.Safe...)
		for _, bomb := range step.Bombs {
			if s.NoteOn(bomb) != Flag {
				needed = append(needed, bomb)
			}
		}
		first--
		steps[first] = *step
	}
	return steps[first:]
}

func hinted(branch game.Branch) bool {
	return slices.Contains(branch.DigsBeforeHints, len(branch.Moves))
}
