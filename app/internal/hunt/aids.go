package hunt

import (
	"slices"

	"github.com/ninesquares/ninesquares/engine/treasure"
)

// Flagged reports whether square has a flag.
func (t *Trail) Flagged(square treasure.Square) bool { return slices.Contains(t.record.Flags, square) }

// ToggleFlag puts a flag on an undug square of a Clue Hunt, or takes it off.
func (t *Trail) ToggleFlag(square treasure.Square) {
	t.catchUp()
	view := t.View()
	if view.Par == 0 || view.Outcome != treasure.Playing || square < 0 || int(square) >= len(view.Tiles) || view.Tiles[square].Dug {
		return
	}
	flags := slices.DeleteFunc(slices.Clone(t.record.Flags), func(s treasure.Square) bool { return s == square })
	if !t.Flagged(square) {
		flags = append(flags, square)
	}
	t.record.Flags = flags
	t.storeProgress()
	t.note(Flagged, square)
}

// TakeHint shows a hint until the next dig. Asking twice for the same one counts once.
func (t *Trail) TakeHint() {
	t.catchUp()
	if _, found := t.game.Hint(); found && !t.hinted() {
		t.record.Hinted = append(slices.Clip(t.record.Hinted), len(t.record.Moves))
		t.storeProgress()
	}
}

// Hint returns the hint for this position, if it has been taken.
func (t *Trail) Hint() (treasure.Hint, bool) {
	if !t.hinted() {
		return treasure.Hint{}, false
	}
	return t.game.Hint()
}

// Hints returns how many hints have been taken.
func (t *Trail) Hints() int { return len(t.record.Hinted) }

func (t *Trail) hinted() bool { return slices.Contains(t.record.Hinted, len(t.record.Moves)) }
