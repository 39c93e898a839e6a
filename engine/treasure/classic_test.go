package treasure

import (
	"errors"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// classicSeeds counts how often each layout comes up among the first n seeds.
func classicSeeds(n uint32) map[layout]int {
	counts := map[layout]int{}
	for seed := range n {
		counts[classicLayout(seed)]++
	}
	return counts
}

func TestAll72ClassicLayoutsAreEquallyLikely(t *testing.T) {
	const each = 2000
	counts := classicSeeds(72 * each)
	chiSquared := 0.0
	for l, count := range counts {
		if l.bombs == 1<<l.treasure {
			t.Errorf("treasure and bomb share square %d", Square(l.treasure))
		}
		chiSquared += float64((count-each)*(count-each)) / each
	}
	// A fair draw exceeds 114 once in a thousand times, at 71 degrees of freedom.
	if len(counts) != 72 || chiSquared > 114 {
		t.Errorf("%d layouts with χ² = %.0f, want 72 and at most 114", len(counts), chiSquared)
	}
}

func TestAnyOrderOfDigsWinsThirtyLayoutsOf72(t *testing.T) {
	layouts := classicSeeds(2000)
	rapid.Check(t, func(t *rapid.T) {
		order := rapid.Permutation([]Square{0, 1, 2, 3, 4, 5, 6, 7, 8}).Draw(t, "order")
		outcomes := map[Outcome]int{}
		for l := range layouts {
			game := Game{layout: l}
			for _, square := range order {
				game, _ = game.Dig(square)
			}
			outcomes[game.Outcome()]++
		}
		if want := map[Outcome]int{Won: 30, Bombed: 30, OutOfGuesses: 12}; !maps.Equal(outcomes, want) {
			t.Fatalf("outcomes = %v, want %v", outcomes, want)
		}
	})
}

func TestOnlyANewTreeCostsAGuess(t *testing.T) {
	start := Game{layout: layout{grid: classicGrid(), treasure: 0, bombs: 1 << 1, guesses: classicGuesses}}
	for square, want := range map[Square]int{0: 5, 1: 5, 2: 4} {
		game, _ := start.Dig(square)
		again, err := game.Dig(square)
		if err == nil || again.GuessesLeft() != want {
			t.Errorf("square %d dug twice: %d guesses left and error %v, want %d and a refusal", square, again.GuessesLeft(), err, want)
		}
	}
	if _, err := start.Dig(9); !errors.Is(err, ErrIllegal) {
		t.Errorf("digging off the map: %v", err)
	}
}

func TestAViewShowsOnlyWhatIsDugUntilTheEnd(t *testing.T) {
	game := Game{layout: layout{grid: classicGrid(), treasure: 0, bombs: 1 << 1, guesses: classicGuesses}}
	for _, c := range []struct {
		dig  Square
		want string
	}{{4, "????t????"}, {1, "$*ttttttt"}} {
		game, _ = game.Dig(c.dig)
		got := ""
		for _, tile := range game.View().Tiles {
			got += string("?t$*"[tile.Content])
		}
		if got != c.want {
			t.Errorf("after digging %d the view is %s, want %s", c.dig, got, c.want)
		}
	}
}

func TestAClassicSeedKeepsItsMap(t *testing.T) {
	var got []Square
	for _, seed := range []uint32{0, 1, 123, 4294967295} {
		l := classicLayout(seed)
		for square := range Square(9) {
			if l.at(int(square)) == Bomb {
				got = append(got, Square(l.treasure), square)
			}
		}
	}
	if want := []Square{5, 2, 5, 2, 7, 6, 3, 0}; !slices.Equal(got, want) {
		t.Errorf("treasure and bomb by seed = %v, want %v: shared links would change", got, want)
	}
}
