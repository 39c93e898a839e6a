package huntview

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/hunt"
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// parts returns a hint as it is told: a sentence or two at a time, each of which reads one clue.
func parts(hint *hunt.Hint, tiles []treasure.Tile) (all []explanation) {
	for i := range hint.Steps {
		step := &hint.Steps[i]
		switch step.Reason {
		case treasure.MustBeTreasure:
			all = append(all, pinning(step))
		case treasure.BombsShared:
			all = append(all, overlap(step, tiles, hint.Square)...)
		default:
			all = append(all, counting(step, tiles, hint.Square))
		}
	}
	if hint.Steps[len(hint.Steps)-1].Reason != treasure.MustBeTreasure {
		all = append(all, choice(hint))
	}
	return all
}

func soSafe(step *treasure.Step, star treasure.Square) string {
	if step.Proves[0] == star {
		return words.Say("clue.soStarSafe")
	}
	return words.Say("clue.soSafe")
}

func counting(step *treasure.Step, tiles []treasure.Tile, star treasure.Square) explanation {
	t := explanation{lights: [3][]treasure.Square{step.Trees, step.Proves, step.Proves}, safe: step.Safe, bombs: step.Bombs}
	switch bombs := tiles[step.Trees[0]].Bombs; {
	case step.ProvesBombs:
		t.text, t.bombs = words.Say("clue.justRoom", words.Args{"clue": bombs}), slices.Concat(step.Bombs, step.Proves)
	case bombs == 0:
		t.text = words.Sentences(words.Say("clue.zero"), soSafe(step, star))
	default:
		t.text = words.Sentences(words.Say("clue.allFound", words.Args{"clue": bombs}), soSafe(step, star))
	}
	return t
}

// overlap goes from one clue to the squares that two share, and from those to the other clue.
func overlap(step *treasure.Step, tiles []treasure.Tile, star treasure.Square) []explanation {
	roomy, crowded := tiles[step.Trees[0]].Bombs, tiles[step.Trees[1]].Bombs
	shared, apart := roomy-len(step.Bombs), len(step.Unshared)
	ofRoomy := explanation{lights: [3][]treasure.Square{step.Trees[:1], step.Shared, step.Proves}, safe: step.Safe, bombs: step.Bombs}
	ofCrowded := explanation{lights: [3][]treasure.Square{step.Trees[1:], step.Shared, step.Unshared}, safe: step.Safe}
	if step.ProvesBombs {
		ofRoomy.text = words.Say("clue.atMost", words.Args{"clue": roomy, "shared": shared})
		ofCrowded.text, ofCrowded.bombs = words.Say("clue.restAreBombs", words.Args{"clue": crowded, "shared": shared}), step.Unshared
		return []explanation{ofRoomy, ofCrowded}
	}
	if ofCrowded.text = words.Say("clue.onlyThere", words.Args{"clue": crowded}); apart > 0 {
		ofCrowded.text = words.Say("clue.atLeast", words.Args{"clue": crowded, "apart": apart, "shared": shared})
	}
	ofRoomy.text = words.Sentences(words.Say("clue.filled", words.Args{"clue": roomy, "shared": shared}), soSafe(step, star))
	return []explanation{ofCrowded, ofRoomy}
}

func pinning(step *treasure.Step) explanation {
	t := explanation{text: words.Say("clue.onlyFit"), lights: [3][]treasure.Square{step.Trees, nil, step.Proves}, bombs: step.Bombs}
	if len(step.Bombs) > 0 {
		t.text = words.Say("clue.onlyFitBombsAside")
	}
	return t
}

func choice(hint *hunt.Hint) explanation {
	t := explanation{text: words.Say("clue.nearest"), lights: [3][]treasure.Square{1: hint.Treasure}, safe: hint.Others}
	switch {
	case hint.Choice == treasure.MayBeTreasure:
		t.text = words.Say("clue.mayBeTreasure")
	case len(hint.Others) == 0:
		t.text = words.Say("clue.onlyChoice")
	case hint.Choice == treasure.Detour:
		t.text = words.Say("clue.detour")
	}
	return t
}

// explain words the part of a hint on show, and offers the next.
func (s *Screen) explain(hint *hunt.Hint, view *treasure.View) []app.UI {
	all := parts(hint, view.Tiles)
	i := hint.Turns % len(all)
	t, next := all[i], app.UI(nil)
	if len(all) > 1 {
		t.text = words.Say("clue.part", words.Args{"number": i + 1, "total": len(all), "part": t.text})
		next = &ui.Button{ID: "next-step", Label: words.Say("button.nextStep"), Icon: "right", Style: ui.IconOnly, OnPress: s.Hunt.TakeHint}
	}
	if i == 0 {
		t.text = words.Sentences(t.text,
			ui.When(view.OutOfReach(), words.Say("clue.tooFewDigs")),
			ui.When(s.Hunt.NoteOn(hint.Square) == hunt.Flag, words.Say("clue.removeFlag")),
		)
	}
	return []app.UI{t.say(view.Size, board.Coordinates(int(hint.Square), view.Size)), next}
}

func markHint(cells []board.Cell, hint *hunt.Hint, tiles []treasure.Tile) {
	all := parts(hint, tiles)
	all[hint.Turns%len(all)].light(cells)
	if star := &cells[hint.Square]; star.Art != "flag" {
		star.Art = ""
	}
	cells[hint.Square].Star()
}
