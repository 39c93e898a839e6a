package treasure

import (
	"math/rand/v2"
	"testing"

	"github.com/ninesquares/ninesquares/engine/treasure/internal/deduce"
)

// mayHideABomb tries every way to lay a small map's bombs and its treasure, and returns the squares that have a bomb in any that fits.
func mayHideABomb(v View, total int) (risky deduce.Set) {
	fits := func(bombs deduce.Set) bool {
		treasure := v.grid.Squares &^ bombs
		for square, tile := range v.Tiles {
			if tile.Dug {
				if treasure &= v.grid.Ring(square, tile.Steps); (v.grid.Around(square) & bombs).Count() != tile.Bombs {
					return false
				}
			}
		}
		return treasure != 0
	}
	var lay func(from int, bombs deduce.Set)
	lay = func(from int, bombs deduce.Set) {
		if bombs.Count() == total {
			if bombs&^risky != 0 && fits(bombs) {
				risky |= bombs
			}
			return
		}
		for square := from; square < len(v.Tiles); square++ {
			if !v.Tiles[square].Dug {
				lay(square+1, bombs|deduce.Only(square))
			}
		}
	}
	lay(0, 0)
	return risky
}

func TestADigIsAGuessJustWhenSomeLayoutHasABombThere(t *testing.T) {
	beyondHints := 0
	for seed := range uint32(60) {
		game, _ := New(Small, seed)
		for random := rand.New(rand.NewPCG(uint64(seed), 0)); game.Outcome() == Playing; {
			risky, clues := mayHideABomb(game.View(), 5), game.clues()
			var known deduce.Knowledge
			known.Learn(&clues, deduce.TwoClues)
			for square := range clues.Reachable.All {
				next, _ := game.Dig(Square(square))
				guess, guessed := next.FirstGuess()
				if guessed != risky.Has(square) || guessed && (guess.Dig != len(next.digs) || guess.Before.Tiles[square].WasSafe) {
					t.Fatalf("seed %d, digs %v: a guess is %t, at dig %d", seed, next.digs, guessed, guess.Dig)
				}
				if !guessed && !known.Safe.Has(square) {
					beyondHints++
				}
			}
			safe := clues.Reachable &^ risky
			game, _ = game.Dig(Square(safe.Nth(random.IntN(safe.Count()))))
		}
	}
	if beyondHints == 0 {
		t.Error("no square needed more reasoning than a hint's")
	}
}

func TestFollowingHintsIsNeverGuessing(t *testing.T) {
	for seed := range uint32(20) {
		game, _ := New(Expert, seed)
		if guess, guessed := followHints(t, game).FirstGuess(); guessed {
			t.Errorf("seed %d: dig %d is a guess", seed, guess.Dig)
		}
	}
}
