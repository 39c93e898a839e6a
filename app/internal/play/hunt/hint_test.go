package hunt

import (
	"slices"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

func TestAHintIsWorkedOutOnceAndTurnsUntilTheNextDig(t *testing.T) {
	s := open(kv.Memory{}, 1)
	mustOpen(t, s, "mode=expert&seed=1")
	for digs := range 2 {
		s.TakeHint()
		first, _ := s.Hint()
		s.TakeHint()
		if again, _ := s.Hint(); again != first || again.Turns != 1 || len(s.Game().DigsBeforeHints) != digs+1 {
			t.Fatalf("after %d digs, asking again gives %+v, and the hints are %v", digs, again, s.Game().DigsBeforeHints)
		}
		s.Press(first.Square)
		if _, taken := s.Hint(); taken {
			t.Fatal("a hint outlasts its dig")
		}
	}
}

func TestAHintProvesAllThatItUsesButFlaggedBombs(t *testing.T) {
	s := open(kv.Memory{}, 1)
	mustOpen(t, s, "mode=expert&seed=1")
	spared := 0
	for !s.Game().Over() {
		whole, _ := s.core.Position().Hint()
		s.TakeHint()
		hint, _ := s.Hint()
		spared += len(whole.Steps) - len(hint.Steps)
		var proven, bombs []treasure.Square
		for _, step := range hint.Steps {
			for _, given := range slices.Concat(step.Safe, step.Bombs) {
				if !slices.Contains(proven, given) && s.NoteOn(given) != Flag {
					t.Fatalf("after %v, nothing proves square %d in %+v", s.Game().Moves, given, hint.Steps)
				}
			}
			proven, bombs = append(proven, step.Proves...), append(bombs, step.Bombs...)
		}
		for _, bomb := range bombs {
			if s.NoteOn(bomb) != Flag {
				s.ToggleFlag(bomb)
			}
		}
		s.Press(proven[len(proven)-1])
	}
	if spared == 0 || s.View().Outcome != treasure.Won {
		t.Errorf("flags spared %d steps, and the hunt is %v", spared, s.View().Outcome)
	}
}
