package huntview

import (
	"github.com/ninesquares/ninesquares/app/internal/board"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// explain words a hint in terms of what markHint draws.
func (s *Screen) explain(hint treasure.Hint, view treasure.View) string {
	return words.Sentences(
		ui.When(view.OutOfReach(), words.Say("clue.tooFewGuesses")),
		proof(hint, view),
		ui.When(s.Hunt.Flagged(hint.Square), words.Say("clue.removeFlag")),
	)
}

func proof(hint treasure.Hint, view treasure.View) string {
	switch hint.Reason {
	case treasure.NoBombsAround:
		return words.Say("clue.noBombs")
	case treasure.BombsFound:
		bombs := view.Tiles[hint.Trees[0]].Bombs
		proven := words.Say("clue.treesProveBombs", words.Args{"n": len(hint.Earlier)})
		if bombs == 1 {
			proven = words.Say("clue.treesProveBomb", words.Args{"n": len(hint.Earlier)})
		}
		return words.Sentences(words.Say("clue.bombsAround", words.Args{"n": bombs}), proven)
	case treasure.BombsShared:
		needs := words.Say("clue.needsStripes", words.Args{"n": hint.SharedBombs})
		if dots := len(hint.Unshared); dots > 0 {
			needs = words.Say("clue.needsStripesBeyondDots", words.Args{"n": dots, "bombs": hint.SharedBombs})
		}
		return words.Sentences(needs, words.Say("clue.countFilled"))
	}
	if len(hint.Bombs) > 0 {
		return words.Say("clue.treasureBombsAside")
	}
	return words.Say("clue.treasure")
}

func markHint(cells []board.Cell, hint treasure.Hint) {
	for i, tree := range hint.Trees {
		if hint.Reason == treasure.BombsShared && i == 1 {
			cells[tree].Note("lit dashed", words.Say("square.dashed"))
		} else {
			cells[tree].Note("lit proof", words.Say("square.outlined"))
		}
	}
	for _, tree := range hint.Earlier {
		cells[tree].Note("lit", words.Say("square.bright"))
	}
	for _, square := range hint.Shared {
		cells[square].Art, cells[square].Blank = "", false
		cells[square].Note("lit striped", words.Say("square.striped"))
	}
	for _, square := range hint.Unshared {
		cells[square].Art, cells[square].Blank = "", false
		cells[square].Note("lit dotted", words.Say("square.dot"))
	}
	for _, bomb := range hint.Bombs {
		cells[bomb].Art = "bomb"
		cells[bomb].Note("lit", words.Say("square.mustBeBomb"))
	}
	if star := &cells[hint.Square]; star.Art != "flag" {
		star.Art = ""
	}
	cells[hint.Square].Star()
}
