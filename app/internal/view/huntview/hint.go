package huntview

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/hunt"
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// A part is as much of a hint as is told at once: a step, half of one that reads two trees, or why the star was chosen.
type part struct {
	// step is nil in the part about the choice.
	step          *treasure.Step
	secondHalf    bool
	number, total int
}

func partOnShow(hint *hunt.Hint) part {
	var parts []part
	for i := range hint.Steps {
		step := &hint.Steps[i]
		parts = append(parts, part{step: step})
		if step.Reason == treasure.BombsShared {
			parts = append(parts, part{step: step, secondHalf: true})
		}
	}
	if hint.Reason != treasure.MustBeTreasure {
		parts = append(parts, part{})
	}
	i := hint.Turns % len(parts)
	return part{parts[i].step, parts[i].secondHalf, i + 1, len(parts)}
}

// explain words the part of a hint on show, in terms of what markHint draws, and offers the next.
func (s *Screen) explain(hint *hunt.Hint, view *treasure.View) []app.UI {
	p := partOnShow(hint)
	text := p.words(hint, view.Tiles)
	if p.total > 1 {
		text = words.Say("clue.part", words.Args{"number": p.number, "total": p.total, "part": text})
	}
	if p.number == 1 {
		text = words.Sentences(text,
			ui.When(view.OutOfReach(), words.Say("clue.tooFewGuesses")),
			ui.When(s.Hunt.Flagged(hint.Square), words.Say("clue.removeFlag")),
		)
	}
	var places string
	p.eachMark(hint, func(square treasure.Square, m *mark) {
		place := words.Say("clue.markAt", words.Args{"coordinates": board.Coordinates(int(square), view.Size), "mark": words.Say(m.note)})
		places = words.Sentences(places, place)
	})
	body := []app.UI{ui.Coach(text, board.Coordinates(int(hint.Square), view.Size), places)}
	if p.total > 1 {
		body = append(body, &ui.Button{ID: "next-step", Label: words.Say("button.nextStep"), Icon: "right", Style: ui.IconOnly, OnPress: s.Hunt.TakeHint})
	}
	return body
}

func (p part) words(hint *hunt.Hint, tiles []treasure.Tile) string {
	step := p.step
	if step == nil {
		return choice(hint)
	}
	safe := words.Say("clue.soTicksSafe", words.Args{"n": len(step.Proves)})
	if step.Proves[0] == hint.Square {
		safe = words.Say("clue.soStarSafe")
	}
	bombs := tiles[step.Trees[0]].Bombs
	switch {
	case step.Reason == treasure.MustBeTreasure:
		return pinning(step, tiles, step.Proves[0] == hint.Square)
	case step.Reason == treasure.BombsShared:
		return p.overlap(tiles, safe)
	case step.ProvesBombs:
		return words.Say("clue.justRoom", words.Args{"n": bombs})
	case bombs == 0:
		return words.Sentences(words.Say("clue.outlinedHas", words.Args{"n": 0}), safe)
	}
	return words.Sentences(words.Say("clue.allFound", words.Args{"n": bombs}), safe)
}

// overlap goes from one tree to the stripes, and in its second half from the stripes to the other tree.
func (p part) overlap(tiles []treasure.Tile, safe string) string {
	outlined, dashed := tiles[p.step.Trees[0]].Bombs, tiles[p.step.Trees[1]].Bombs
	found, dots := len(p.step.Bombs), len(p.step.Unshared)
	striped := outlined - found
	outlinedHas, dashedHas := words.Say("clue.outlinedHas", words.Args{"n": outlined}), words.Say("clue.dashedHas", words.Args{"n": dashed})
	if found > 0 {
		outlinedHas = words.Say("clue.outlinedHasFound", words.Args{"n": outlined, "found": found})
	}
	switch {
	case p.step.ProvesBombs && p.secondHalf:
		return words.Sentences(dashedHas, words.Say("clue.soDotsBombs", words.Args{"n": dots, "striped": striped}))
	case p.step.ProvesBombs:
		return words.Sentences(outlinedHas, words.Say("clue.stripesAtMost", words.Args{"n": striped}))
	case p.secondHalf:
		return words.Sentences(outlinedHas, words.Say("clue.stripesFill", words.Args{"n": striped}), safe)
	case dots > 0:
		return words.Sentences(dashedHas, words.Say("clue.beyondDots", words.Args{"n": dots, "striped": striped}))
	}
	return words.Sentences(dashedHas, words.Say("clue.onlyStripes", words.Args{"n": striped}))
}

func pinning(step *treasure.Step, tiles []treasure.Tile, starred bool) string {
	var steps string
	for _, tree := range step.Trees {
		steps = words.Notes(steps, strconv.Itoa(tiles[tree].Steps))
	}
	count := words.Say("clue.countSteps", words.Args{"n": len(step.Trees), "steps": steps})
	switch {
	case starred && len(step.Bombs) > 0:
		return words.Sentences(count, words.Say("clue.starFitsBombsAside"))
	case starred:
		return words.Sentences(count, words.Say("clue.starFits"))
	case len(step.Bombs) > 0:
		return words.Sentences(count, words.Say("clue.ringFitsBombsAside"))
	}
	return words.Sentences(count, words.Say("clue.ringFits"))
}

func choice(hint *hunt.Hint) string {
	switch {
	case hint.Choice == treasure.MayBeTreasure:
		return words.Say("clue.mayBeTreasure")
	case len(hint.Others) == 0:
		return words.Say("clue.onlyChoice")
	case hint.Choice == treasure.Detour:
		return words.Say("clue.detour")
	}
	return words.Say("clue.nearest", words.Args{"n": len(hint.Treasure), "safe": len(hint.Others) + 1})
}

// The ways in which a hint points squares out.
const (
	outlinedMark = iota
	dashedMark
	stripedMark
	dottedMark
	ringedMark
	tickedMark
	bombMark
	newBombMark
)

// A mark's art, if it has any, takes the place of the square's own.
type mark struct {
	class, art string
	note       words.Key
}

var marks = [...]mark{
	outlinedMark: {"proof", "", "square.outlined"},
	dashedMark:   {"dashed", "", "square.dashed"},
	stripedMark:  {"striped", "", "square.striped"},
	dottedMark:   {"dotted", "", "square.dot"},
	ringedMark:   {"ring", "", "square.ringed"},
	tickedMark:   {"", "tick", "square.ticked"},
	bombMark:     {"", "bomb", "square.mustBeBomb"},
	newBombMark:  {"settled", "bomb", "square.mustBeBomb"},
}

// eachMark visits what the part points out, but for the star.
func (p part) eachMark(hint *hunt.Hint, visit func(treasure.Square, *mark)) {
	var marked [len(marks)][]treasure.Square
	if p.step == nil {
		marked[tickedMark], marked[ringedMark] = hint.Others, hint.Treasure
	} else {
		p.markStep(&marked)
	}
	for i := range marked {
		for _, square := range marked[i] {
			if square != hint.Square {
				visit(square, &marks[i])
			}
		}
	}
}

func (p part) markStep(marked *[len(marks)][]treasure.Square) {
	step, overlap := p.step, p.step.Reason == treasure.BombsShared
	marked[outlinedMark], marked[tickedMark], marked[bombMark] = step.Trees, step.Safe, step.Bombs
	if overlap {
		marked[outlinedMark], marked[dashedMark], marked[stripedMark], marked[dottedMark] = step.Trees[:1], step.Trees[1:], step.Shared, step.Unshared
	}
	switch {
	case step.Reason == treasure.MustBeTreasure:
		marked[ringedMark] = step.Proves
	case overlap && !p.secondHalf:
	case !step.ProvesBombs:
		marked[tickedMark] = append(slices.Clip(step.Safe), step.Proves...)
	case overlap:
		marked[dottedMark], marked[newBombMark] = nil, step.Unshared
	default:
		marked[newBombMark] = step.Proves
	}
}

func markHint(cells []board.Cell, hint *hunt.Hint) {
	partOnShow(hint).eachMark(hint, func(square treasure.Square, m *mark) {
		c := &cells[square]
		if c.Mark == treasure.Hidden.String() && (m.art != "" || c.Art == treasure.Hidden.String()) {
			c.Art = m.art
		}
		c.Blank = false
		c.Note("lit "+m.class, words.Say(m.note))
	})
	if star := &cells[hint.Square]; star.Art != "flag" {
		star.Art = ""
	}
	cells[hint.Square].Star()
}
