package hunt

import (
	"slices"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

func TestARouteLeavesOutDetours(t *testing.T) {
	s := open(kv.Memory{}, 1)
	mustOpen(t, s, "mode=small&seed=1&moves=4.9.8.7.13.18.19.24")
	view := s.View()
	if walks, want := Trail(&view, s.Digs()), []int{3, 8, 13, 18, 19, 24}; !slices.Equal(walks[len(walks)-1], want) {
		t.Errorf("the walks are %v, want the last to be %v", walks, want)
	}
}

func TestEveryWalkRunsFromTheStartToItsDigOverDugSquares(t *testing.T) {
	for _, mode := range []treasure.Mode{treasure.Small, treasure.Large} {
		for seed := range uint64(20) {
			s := open(kv.Memory{}, seed)
			s.ChooseMode(mode)
			digSafely(s, wholeMap)
			view, digs := s.View(), s.Digs()
			walks := Trail(&view, digs)
			for i, dig := range digs {
				walk := walks[i]
				var squares []treasure.Square
				for _, square := range walk[1:] {
					squares = append(squares, treasure.Square(square))
				}
				_, err := treasure.Replay(mode, s.Game().Seed, squares)
				if err != nil || walk[len(walk)-1] != dig || slices.ContainsFunc(walk, func(square int) bool { return !view.Tiles[square].Dug }) {
					t.Errorf("%s: the walk to %d is %v: %v", link.ToGame(s.Game()), dig, walk, err)
				}
			}
		}
	}
}
