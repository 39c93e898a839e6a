package treasure

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/ninesquares/ninesquares/engine/treasure/internal/deduce"
)

// wander digs trees at random, proven or not, as a lucky player on a detour would.
func wander(t *rapid.T, mode Mode) Game {
	game, _ := New(mode, rapid.Uint32().Draw(t, "seed"))
	for range rapid.IntRange(0, game.layout.guesses-1).Draw(t, "digs") {
		var trees []Square
		for square, tile := range game.View().Tiles {
			if tile.Diggable && game.layout.at(square) == Tree {
				trees = append(trees, Square(square))
			}
		}
		if len(trees) > 0 {
			game, _ = game.Dig(rapid.SampledFrom(trees).Draw(t, "tree"))
		}
	}
	return game
}

// A skeptic checks claims by brute force, from a View alone and with geometry of its own.
type skeptic struct {
	View
	// trees are the clues that it may read.
	trees []int
}

func (s skeptic) apart(a, b int) (down, across int) {
	return max(a/s.Size-b/s.Size, b/s.Size-a/s.Size), max(a%s.Size-b%s.Size, b%s.Size-a%s.Size)
}

func (s skeptic) touch(a, b int) bool { down, across := s.apart(a, b); return max(down, across) == 1 }

func (s skeptic) steps(a, b int) int { down, across := s.apart(a, b); return down + across }

// couldBeBomb reports whether any layout that fits the clues, with any number of bombs, has one on square.
func (s skeptic) couldBeBomb(square int) bool {
	var open []int
	for other, tile := range s.Tiles {
		if other != square && !tile.Dug && slices.ContainsFunc(s.trees, func(tree int) bool { return s.touch(tree, other) }) {
			open = append(open, other)
		}
	}
	return s.completes([]int{square}, open)
}

func (s skeptic) completes(bombs, open []int) bool {
	for _, tree := range s.trees {
		around := func(squares []int) int {
			return len(slices.DeleteFunc(slices.Clone(squares), func(other int) bool { return !s.touch(tree, other) }))
		}
		if want := s.Tiles[tree].Bombs; around(bombs) > want || around(bombs)+around(open) < want {
			return false
		}
	}
	if len(open) == 0 {
		return s.leavesRoomForTreasure(bombs)
	}
	return s.completes(bombs, open[1:]) || s.completes(append(slices.Clip(bombs), open[0]), open[1:])
}

func (s skeptic) leavesRoomForTreasure(bombs []int) bool {
	for square := range s.Tiles {
		misfit := func(tree int) bool { return s.steps(tree, square) != s.Tiles[tree].Steps }
		if !slices.Contains(bombs, square) && !slices.ContainsFunc(s.trees, misfit) {
			return true
		}
	}
	return false
}

func TestWhatTheSolverCallsSafeIsSafeInEveryLayoutThatFits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := wander(t, Small)
		clues, s := game.clues(), skeptic{View: game.View()}
		s.trees = slices.Collect(clues.Dug.All)
		var known deduce.Knowledge
		known.Learn(&clues, deduce.TwoClues)
		for square := range (known.Safe &^ clues.Dug).All {
			if s.couldBeBomb(square) {
				t.Fatalf("on %q after %v, square %d could be a bomb", drawn(game), game.digs, square)
			}
		}
		// The skeptic is no pushover: it doubts every real bomb.
		for bomb := range game.layout.bombs.All {
			if !s.couldBeBomb(bomb) {
				t.Fatalf("on %q after %v, the check rules out the bomb on %d", drawn(game), game.digs, bomb)
			}
		}
	})
}

func TestAfterAnyDetourAHintIsProvenByTheCluesThatItShows(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := wander(t, rapid.SampledFrom(clueModes).Draw(t, "mode"))
		for game.Outcome() == Playing {
			hint, found := game.Hint()
			s := skeptic{View: game.View()}
			for _, step := range hint.Steps {
				for _, tree := range step.Trees {
					s.trees = append(s.trees, int(tree))
				}
			}
			if !found || !s.Tiles[hint.Square].Diggable || s.couldBeBomb(int(hint.Square)) {
				t.Fatalf("on %q after %v the hint is %+v", drawn(game), game.digs, hint)
			}
			if game, _ = game.Dig(hint.Square); s.OutOfReach() && game.Outcome() == Won {
				t.Fatalf("on %q, %v won from out of reach", drawn(game), game.digs)
			}
		}
	})
}

func TestOnlyASquareBesideADugOneCanBeDug(t *testing.T) {
	game := hunt(t, Small, 1) // The start is square 3, on the top row.
	for square := range Square(25) {
		_, err := game.Dig(square)
		if beside := square == 2 || square == 4 || square == 8; errors.Is(err, ErrIllegal) == beside || game.View().Tiles[square].Diggable != beside {
			t.Errorf("square %d: %v", square, err)
		}
	}
}

func TestABombShowsWhatWasSafeInstead(t *testing.T) {
	game, err := Replay(Small, 1, []Square{4, 9, 14})
	var safe []int
	for square, tile := range game.View().Tiles {
		if tile.WasSafe {
			safe = append(safe, square)
		}
	}
	if err != nil || game.Outcome() != Bombed || !slices.Equal(safe, []int{2, 8}) {
		t.Errorf("%v, %v, with %v safe", err, game.Outcome(), safe)
	}
}

func TestDatesFollowTheCalendar(t *testing.T) {
	for from, want := range map[string]string{"2026-12-31": "2027-01-01", "2028-02-28": "2028-02-29", "2026-03-29": "2026-03-30"} {
		if date, err := ParseDate(from); err != nil || date.Add(1).String() != want {
			t.Errorf("after %s comes %v, %v", from, date.Add(1), err)
		}
	}
	for _, text := range []string{"2026-02-30", "24/12/2026", "0000-01-01", ""} {
		if date, err := ParseDate(text); err == nil {
			t.Errorf("%q reads as %v", text, date)
		}
	}
}

func TestTheTreasureIsOutOfReachOnceTheGuessesAreFewerThanTheSteps(t *testing.T) {
	game := hunt(t, Small, 1) // Nine guesses, and the start is five steps away.
	for i, square := range []Square{2, 1, 0, 6, 7} {
		if game, _ = game.Dig(square); game.View().OutOfReach() != (i == 4) {
			t.Errorf("after %v, out of reach: %t", game.digs, i != 4)
		}
	}
}
