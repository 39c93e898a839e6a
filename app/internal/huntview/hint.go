package huntview

import (
	"strconv"

	"github.com/ninesquares/ninesquares/app/internal/board"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// explain words a hint in terms of what markHint draws.
func (s *Screen) explain(hint treasure.Hint, view treasure.View) string {
	return ui.When(view.OutOfReach(), "Too few guesses are left to win. ") +
		proof(hint, view) +
		ui.When(s.Trail.Flagged(hint.Square), " Take your flag off it.")
}

func proof(hint treasure.Hint, view treasure.View) string {
	const safe = ", so the star is safe."
	switch hint.Reason {
	case treasure.NoBombsAround:
		return "The outlined tree has 0 bombs around it" + safe
	case treasure.BombsFound:
		bombs := view.Tiles[hint.Trees[0]].Bombs
		return "The outlined tree has " + ui.Count(bombs, "bomb", "bombs") + " around it. The other bright " +
			ui.Noun(len(hint.Earlier), "tree proves", "trees prove") + " where " + ui.Noun(bombs, "it is", "they are") + safe
	case treasure.BombsShared:
		needs := "The dashed tree still needs " + ui.Count(hint.SharedBombs, "bomb", "bombs") + ", and only the stripes are left"
		if dots := len(hint.Unshared); dots > 0 {
			needs = "Even with a bomb on " + ui.Noun(dots, "the", "each") + " dot, the dashed tree needs " + strconv.Itoa(hint.SharedBombs) + " more on the stripes"
		}
		return needs + ". That fills the outlined tree's count" + safe
	}
	return "Only the star" + ui.When(len(hint.Bombs) > 0, ", bombs aside,") + " is the right number of steps from every tree. It's the treasure!"
}

func markHint(cells []board.Cell, hint treasure.Hint) {
	for i, tree := range hint.Trees {
		if hint.Reason == treasure.BombsShared && i == 1 {
			cells[tree].Note("lit dashed", "dashed")
		} else {
			cells[tree].Note("lit proof", "outlined")
		}
	}
	for _, tree := range hint.Earlier {
		cells[tree].Note("lit", "bright")
	}
	for _, square := range hint.Shared {
		cells[square].Art, cells[square].Blank = "", false
		cells[square].Note("lit striped", "striped")
	}
	for _, square := range hint.Unshared {
		cells[square].Art, cells[square].Blank = "", false
		cells[square].Note("lit dotted", "dot")
	}
	for _, bomb := range hint.Bombs {
		cells[bomb].Art = "bomb"
		cells[bomb].Note("lit", "must be a bomb")
	}
	if star := &cells[hint.Square]; star.Art != "flag" {
		star.Art = ""
	}
	cells[hint.Square].Star()
}
