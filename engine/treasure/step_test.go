package treasure

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// where returns the undug squares that pass a test.
func (s skeptic) where(test func(square Square) bool) (squares []Square) {
	for square, tile := range s.Tiles {
		if !tile.Dug && test(Square(square)) {
			squares = append(squares, Square(square))
		}
	}
	return squares
}

func (s skeptic) fitsSteps(trees []Square, square Square) bool {
	return !slices.ContainsFunc(trees, func(tree Square) bool { return s.steps(int(tree), int(square)) != s.Tiles[tree].Steps })
}

func within(some, all []Square) bool {
	return !slices.ContainsFunc(some, func(square Square) bool { return !slices.Contains(all, square) })
}

// follows tries every way of laying bombs around a step's trees, reading nothing but what the step shows.
func (s skeptic) follows(step Step) bool {
	if step.Reason == MustBeTreasure {
		left := s.where(func(square Square) bool {
			return s.fitsSteps(step.Trees, square) && !slices.Contains(step.Bombs, square)
		})
		return !step.ProvesBombs && len(left) == 1 && slices.Equal(left, step.Proves)
	}
	open := s.where(func(square Square) bool {
		return !slices.Contains(step.Safe, square) && !slices.Contains(step.Bombs, square) &&
			slices.ContainsFunc(step.Trees, func(tree Square) bool { return s.touch(int(tree), int(square)) })
	})
	possible := false
	for choice := range 1 << len(open) {
		bombs := slices.Clone(step.Bombs)
		for i, square := range open {
			if choice>>i&1 == 1 {
				bombs = append(bombs, square)
			}
		}
		if slices.ContainsFunc(step.Trees, func(tree Square) bool { return s.touching(tree, bombs) != s.Tiles[tree].Bombs }) {
			continue
		}
		if slices.ContainsFunc(step.Proves, func(square Square) bool { return slices.Contains(bombs, square) != step.ProvesBombs }) {
			return false
		}
		possible = true
	}
	return possible
}

func (s skeptic) touching(tree Square, squares []Square) (n int) {
	for _, square := range squares {
		if s.touch(int(tree), int(square)) {
			n++
		}
	}
	return n
}

// addsUp checks the sum that a step's Reason promises, which is what a player is told.
func (s skeptic) addsUp(step Step) bool {
	tree := step.Trees[0]
	count := s.Tiles[tree].Bombs
	room := func(tree Square) []Square {
		return s.where(func(square Square) bool {
			return s.touch(int(tree), int(square)) && !slices.Contains(step.Safe, square)
		})
	}
	switch {
	case step.Reason == MustBeTreasure:
		return true
	case step.Reason == BombsShared:
		second, shared := step.Trees[1], count-len(step.Bombs)
		return shared > 0 && s.Tiles[second].Bombs == shared+len(step.Unshared) && s.touching(tree, step.Bombs) == len(step.Bombs) &&
			s.touching(tree, step.Shared) == len(step.Shared) && s.touching(tree, step.Unshared) == 0 &&
			slices.Equal(room(second), slices.Sorted(slices.Values(slices.Concat(step.Shared, step.Unshared))))
	case step.ProvesBombs:
		return len(room(tree)) == count
	}
	return len(step.Bombs) == count && (count == 0) == (step.Reason == NoBombsAround)
}

// choseWell checks what a hint says of its square against the other safe ones.
func (s skeptic) choseWell(hint Hint) bool {
	total := func(square Square) (steps int) {
		for _, target := range hint.Treasure {
			steps += s.steps(int(square), int(target))
		}
		return steps
	}
	gains := func(square Square) bool {
		return slices.ContainsFunc(hint.Treasure, func(target Square) bool {
			return !slices.ContainsFunc(s.Tiles, func(tile Tile) bool { return tile.Dug && tile.Steps <= s.steps(int(square), int(target)) })
		})
	}
	if slices.Contains(hint.Treasure, hint.Square) {
		return hint.Choice == MayBeTreasure
	}
	nearest := !slices.ContainsFunc(hint.Others, func(other Square) bool { return total(other) < total(hint.Square) })
	detour := !gains(hint.Square) && !slices.ContainsFunc(hint.Others, gains)
	return nearest && (hint.Choice == Nearest || hint.Choice == Detour && detour)
}

func TestEachStepOfAHintFollowsFromWhatItShows(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := wander(t, rapid.SampledFrom(clueModes).Draw(t, "mode"))
		for game.Outcome() == Playing {
			hint, _ := game.Hint()
			s := skeptic{View: game.View()}
			var safe, bombs []Square
			for i, step := range hint.Steps {
				if !within(step.Safe, safe) || !within(step.Bombs, bombs) || !s.follows(step) || !s.addsUp(step) {
					t.Fatalf("on %q after %v, step %d is wrong: %+v", drawn(game), game.digs, i, hint.Steps)
				}
				if step.ProvesBombs {
					bombs = append(bombs, step.Proves...)
				} else {
					safe = append(safe, step.Proves...)
				}
			}
			last := hint.Steps[len(hint.Steps)-1]
			unsafe := slices.ContainsFunc(hint.Others, func(square Square) bool {
				return !s.Tiles[square].Diggable || game.layout.at(int(square)) == Bomb
			})
			if last.ProvesBombs || !slices.Equal(last.Proves, []Square{hint.Square}) || unsafe ||
				!slices.Contains(hint.Treasure, Square(game.layout.treasure)) || !s.choseWell(hint) {
				t.Fatalf("on %q after %v the hint is %+v", drawn(game), game.digs, hint)
			}
			game, _ = game.Dig(hint.Square)
		}
	})
}
