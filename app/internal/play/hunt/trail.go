package hunt

import (
	"slices"

	"github.com/ninesquares/ninesquares/engine/treasure"
)

// Trail returns, for each dig of a Clue Hunt, the shortest walk to it from the start over the squares dug before it.
func Trail(view *treasure.View, digs []int) [][]int {
	var walks [][]int
	for square, tile := range view.Tiles {
		if tile.Dug && !slices.Contains(digs, square) {
			walks = append(walks, []int{square})
		}
	}
	if len(walks) == 0 {
		return nil // Classic has no start.
	}
	for _, dig := range digs {
		var best []int
		for _, walk := range walks {
			if beside(walk[len(walk)-1], dig, view.Size) && (best == nil || len(walk) <= len(best)) {
				best = walk
			}
		}
		walks = append(walks, append(slices.Clip(best), dig))
	}
	return walks[1:]
}

func beside(a, b, size int) bool {
	apart := max(a-b, b-a)
	return apart == size || apart == 1 && a/size == b/size
}

// Track tells a hunt's story without giving a square away: for each tree, whether it was the nearest yet to the treasure.
func (s *Session) Track() (nearer []bool) {
	tiles, digs := s.View().Tiles, s.Game().Moves
	var nearest int
	for square, tile := range tiles {
		if start := tile.Dug && !slices.Contains(digs, square); start {
			nearest = tile.Steps
		}
	}
	for _, square := range digs {
		if tile := tiles[square]; tile.Content == treasure.Tree {
			nearer = append(nearer, tile.Steps < nearest)
			nearest = min(nearest, tile.Steps)
		}
	}
	return nearer
}
