package treasure

import (
	"slices"
	"testing"

	"github.com/ninesquares/ninesquares/engine/treasure/internal/deduce"
)

// The finished map is played from the start, so nothing is taken on trust from the way it was grown.
func TestAnExpertMapAsksAllThatItShould(t *testing.T) {
	t.Parallel()
	seeds := uint32(200)
	if testing.Short() {
		seeds = 20
	}
	for seed := range seeds {
		game := hunt(t, Expert, seed)
		var oneClue deduce.Knowledge
		overlaps, detours, pins := 0, 0, 0
		for game.Outcome() == Playing {
			hint, _ := game.Hint()
			clues, s := game.clues(), skeptic{View: game.View()}
			var known, counts deduce.Knowledge
			known.Learn(&clues, deduce.TwoClues)
			if oneClue.Learn(&clues, deduce.OneClue); !oneClue.Safe.Has(int(hint.Square)) {
				oneClue = known
				overlaps++
			}
			blind := clues.WithoutSteps()
			counts.Learn(&blind, deduce.TwoClues)
			pins += ((known.Safe | known.Bombs) &^ counts.Safe &^ counts.Bombs &^ deduce.Only(game.layout.treasure)).Count()
			steps := s.steps(int(hint.Square), game.layout.treasure)
			if slices.ContainsFunc(s.Tiles, func(tile Tile) bool { return tile.Dug && tile.Steps <= steps }) {
				detours++
			}
			game, _ = game.Dig(hint.Square)
		}
		if overlaps < 3 || detours == 0 || pins == 0 {
			t.Fatalf("seed %d: %q takes %d overlaps, %d detours and %d pins", seed, drawn(game), overlaps, detours, pins)
		}
	}
}

// A map is kept on a sample of runs, so these are fresh ones, and a few may stray.
func TestOnExpertCareWinsCloseToParAndCarelessnessLoses(t *testing.T) {
	t.Parallel()
	const maps, runs = 200, 10
	var nearPar, careful, reckless, aimless int
	for seed := range uint32(maps) {
		l, d := hunt(t, Expert, seed).layout, newDice(seed, 0)
		count := func(tally *int, skill deduce.Skill, limit int, p player) {
			for range runs {
				if _, won := l.simulate(skill, limit, p); won {
					*tally++
				}
			}
		}
		count(&nearPar, l.skill, l.par+2, d.careful)
		count(&careful, l.skill, l.guesses, d.careful)
		count(&reckless, deduce.Zeros, 64, d.reckless)
		count(&aimless, l.skill, l.guesses, d.aimless)
	}
	const percent = maps * runs / 100
	t.Logf("of %d runs, care wins %d (%d within two of par), ignoring bombs %d, and ignoring steps %d", maps*runs, careful, nearPar, reckless, aimless)
	if nearPar < 95*percent || careful < 99*percent || reckless > 15*percent || aimless > 25*percent {
		t.Fail()
	}
}
