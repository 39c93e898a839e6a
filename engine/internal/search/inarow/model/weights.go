// Package model judges in-a-row positions and moves at a glance, by weights that package train fits. It searches nothing.
//
// A side's four shapes on a square are one of 3,876 kinds. For the evaluation each kind has a few features, which are
// summed over the board for each side. The totals go through a hidden layer, because they do not simply add up: an attack
// counts for little if the other comes first. Out come a score, in log odds of winning, and an uncertainty.
//
// A move's prior, the log odds that it is the best, is the sum of a weight for each side's kind on its square and
// for its distance from each side's last move. All of it is in whole numbers, so every device gives the same answer.
package model

import (
	_ "embed"
	"encoding/binary"
	"sync"

	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/board"
)

// The model's sizes.
const (
	Kinds    = 3876
	Features = 16
	Units    = 16 // in the hidden layer
	Spans    = 21 // the ways in which two squares can lie apart, up to five each way
)

// The model's units.
const (
	FeatureUnit = 128 // the total that stands for 1; small, as totals on a crowded board near 100 and must fit in 16 bits
	WeightUnit  = 256 // the same for a weight in the hidden layer
	ScoreUnit   = 256 // the score that multiplies the odds of winning by e
	Bit         = 32  // the prior that doubles a move's odds
)

// Weights are what training fits. Wherever there is a pair, the mover's come first.
// Their file is the fields in order, as little-endian integers.
type Weights struct {
	Features [Kinds][Features]int16
	Origin   [Features]int16 // where each total starts
	Hidden   [2 * Features][Units]int16
	Bias     [Units]int16
	// Score and Uncertainty weigh the hidden layer's units, and add their base.
	Score, Uncertainty         [Units]int16
	BaseScore, BaseUncertainty int16

	Prior    [Stances][2][Kinds]int16
	Nearness [Stances][2][Spans]int16 // to each side's last move
}

// Encode returns the weights' file.
func (w *Weights) Encode() []byte {
	file, _ := binary.Append(nil, binary.LittleEndian, w) // It fails only for a type of no fixed size.
	return file
}

// Decode reads a file of weights.
func Decode(file []byte) (*Weights, error) {
	w := new(Weights)
	_, err := binary.Decode(file, binary.LittleEndian, w)
	return w, err
}

// trained is written by engine/cmd/train.
//
//go:embed weights.bin
var trained []byte

// TrainedLine is the length of line that Trained is fitted to.
const TrainedLine = 5

// Trained returns the model that training has made.
var Trained = sync.OnceValue(func() *Model {
	w, err := Decode(trained)
	if err != nil {
		panic("model: weights.bin: " + err.Error())
	}
	return New(w)
})

// A Kind numbers the Shapes that differ by more than the order of their directions. Kind 0 has no shape.
type Kind uint16

// Classify returns the kind of all Shapes, and an example of each kind.
var Classify = sync.OnceValues(func() (kindOf *[1 << 16]Kind, examples []board.Shapes) {
	kindOf = new([1 << 16]Kind)
	for s := range kindOf {
		sorted := s
		for shift := 0; shift < 12 && sorted == s; shift += 4 {
			if low, high := s>>shift%board.ShapeCount, s>>shift>>4%board.ShapeCount; low < high {
				sorted ^= (low ^ high) * 0x11 << shift
			}
		}
		// Swapping a higher shape down gives a lower number, whose kind is known.
		if kindOf[s] = kindOf[sorted]; sorted == s {
			kindOf[s], examples = Kind(len(examples)), append(examples, board.Shapes(s))
		}
	}
	return kindOf, examples
})
