package hunt

import (
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

func TestASquareHoldsOneNoteWhichAReloadKeeps(t *testing.T) {
	storage := kv.Memory{}
	s := open(storage, 1)
	mustOpen(t, s, "mode=small&seed=1")
	for i, step := range []struct {
		tool Tool
		want Note
	}{{Pencil, Safe}, {Pencil, MaybeTreasure}, {Flags, Flag}, {Pencil, Safe}, {Flags, Flag}, {Flags, NoNote}, {Pencil, Safe}, {Pencil, MaybeTreasure}, {Pencil, NoNote}} {
		if s.Tool() != step.tool {
			s.ToggleTool(step.tool)
		}
		if s.Press(8); s.NoteOn(8) != step.want || open(storage, 2).NoteOn(8) != step.want || s.Tool() != step.tool {
			t.Fatalf("press %d leaves %+v, want note %d", i, s.Game().Branch, step.want)
		}
	}
}

func TestOnlyAFlagKeepsASquareFromBeingDug(t *testing.T) {
	for _, note := range []Note{Flag, Safe, MaybeTreasure} {
		s := open(kv.Memory{}, 1)
		mustOpen(t, s, "mode=small&seed=1")
		hint, _ := s.core.Position().Hint()
		s.setNote(hint.Square, note)
		if s.Press(hint.Square); (s.View().Digs == 0) != (note == Flag) || (s.NoteOn(hint.Square) == NoNote) == (note == Flag) {
			t.Errorf("a press on note %d leaves %+v", note, s.Game().Branch)
		}
	}
}

func TestAToolStaysInHandUntilTheStarIsDugInAHuntAsInTheGuidedMap(t *testing.T) {
	s := open(kv.Memory{}, 1)
	tour := tourAt(s, GoingRound)
	if tour.Tool() != Flags {
		t.Error("the guided map put the flags away after one")
	}
	if tour.Press(answers[GoingRound]); tour.Tool() != Spade || !tour.View().Tiles[answers[GoingRound]].Dug {
		t.Error("the guided map's star was not dug")
	}
	for _, tool := range []Tool{Flags, Pencil} {
		s.ChooseMode(treasure.Large)
		s.EndTour()
		s.TakeHint()
		s.ToggleTool(tool)
		hint, _ := s.Hint()
		if s.Press(hint.Square); s.Tool() != Spade || !s.View().Tiles[hint.Square].Dug {
			t.Errorf("tool %d did not dig the star", tool)
		}
		s.ToggleTool(tool)
		if s.PlayAgain(); s.Tool() != Spade {
			t.Errorf("a new map starts with tool %d", tool)
		}
	}
}
