package treasure

import (
	"math/rand/v2"

	"github.com/ninesquares/ninesquares/engine/treasure/internal/deduce"
)

// dice draws the numbers that lay out a map. It takes only raw output from
// PCG, whose sequence is fixed by its definition, so that a seed gives one
// map on every processor and Go release.
type dice struct{ source rand.PCG }

func newDice(seed uint32, stream uint64) *dice {
	return &dice{*rand.NewPCG(uint64(seed), stream)}
}

// roll returns a number below n, by scaling the top 32 bits of a draw.
func (d *dice) roll(n int) int {
	return int((d.source.Uint64() >> 32) * uint64(n) >> 32)
}

func (d *dice) pick(squares deduce.Set) int { return squares.Nth(d.roll(squares.Count())) }
