package model

import (
	"sync"

	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/board"
)

// lineValue is a square's share in what the marks in its windows are worth.
var lineValue = [board.ShapeCount]int16{0, 0, 0, 0, 2, 2, 4, 6, 8, 10, 12, 22, 31, 44, 80, 240}

// Plain returns a model that is fitted to nothing, and suits lines of any length. It adds up each side's open lines, and
// the mover's count for half as much again, since they grow first. The lower levels use it, so training never changes them.
var Plain = sync.OnceValue(func() *Model {
	w := &Weights{BaseUncertainty: ScoreUnit}
	w.Hidden[0][0], w.Hidden[Features][1] = WeightUnit, WeightUnit
	w.Score[0], w.Score[1] = FeatureUnit*3/2, -FeatureUnit
	_, examples := Classify()
	for kind, shapes := range examples {
		for direction := range 4 {
			w.Features[kind][0] += lineValue[shapes.Along(direction)]
		}
		worth := int16(shapes.Worth())
		for stance := range Stances {
			w.Prior[stance][0][kind], w.Prior[stance][1][kind] = worth*5/4, worth
		}
		w.Prior[Threatened][0][kind] = worth / 2 // Blocks come before fours, which may only put the threat off.
	}
	return New(w)
})
