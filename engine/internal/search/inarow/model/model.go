package model

import (
	"math"
	"math/bits"

	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/board"
)

// paddedKinds rounds Kinds up, so that a modulo can spare a bounds check.
const paddedKinds = 1 << 12

// A Model is Weights, arranged for speed. It never changes, so any number of searches can share one.
type Model struct {
	features [paddedKinds]packed // first, so that none straddles a cache line
	weights  *Weights
	kindOf   *[1 << 16]Kind
	origin   packed
	hidden   [8][4][Units / 2]int64 // by word and lane; two units to a word, so that one multiplication serves both
	prior    [Stances][2][paddedKinds]int16
	nearness [Stances][2][offsets]int16
}

// packed holds a signed number for each feature, 16 bits apart, so that one addition serves four.
type packed [Features / 4]int64

func pack(numbers *[Features]int16) (p packed) {
	for i, n := range numbers {
		p[i/4] += int64(n) << (i % 4 * 16)
	}
	return p
}

// New returns the model that has some weights.
func New(w *Weights) *Model {
	m := &Model{weights: w, origin: pack(&w.Origin)}
	m.kindOf, _ = Classify()
	for kind := range Kinds {
		m.features[kind] = pack(&w.Features[kind])
	}
	for i, weights := range w.Hidden {
		for unit, weight := range weights {
			m.hidden[i/4][i%4][unit/2] += int64(weight) << (unit % 2 * 32)
		}
	}
	for i := range 2 * Stances {
		copy(m.prior[i/2][i%2][:], w.Prior[i/2][i%2][:])
		for offset := range offsets {
			m.nearness[i/2][i%2][offset] = w.Nearness[i/2][i%2][span(offset)]
		}
	}
	return m
}

// Surest is the limit of an estimate's score.
const Surest = 8 * ScoreUnit

// An Estimate is a score for the mover, and how far from it a search is likely to end up.
type Estimate struct{ Score, Uncertainty int16 }

// Evaluate estimates the position that an accumulator holds.
func (m *Model) Evaluate(a *Accumulator, mover board.Side) Estimate {
	const signs = 0x8000_8000_8000_8000
	var totals [8]uint64
	var positive uint64 // Only such totals count. Bit 16×lane + word is set for each.
	for whose := range 2 {
		for i, word := range &a.totals[(mover^board.Side(whose))&1] {
			lanes := uint64(word) + signs // The offset keeps a negative total from borrowing from the next.
			totals[4*whose+i] = lanes
			positive |= lanes & signs >> (15 - 4*whose - i)
		}
	}
	var s0, s1, s2, s3, s4, s5, s6, s7 int64
	for ; positive != 0; positive &= positive - 1 {
		i := bits.TrailingZeros64(positive)
		x, in := int64(totals[i%8]>>(i&48)&0x7fff), &m.hidden[i&7][i>>4&3]
		s0, s1, s2, s3 = s0+x*in[0], s1+x*in[1], s2+x*in[2], s3+x*in[3]
		s4, s5, s6, s7 = s4+x*in[4], s5+x*in[5], s6+x*in[6], s7+x*in[7]
	}
	w := m.weights
	score, uncertainty := int64(w.BaseScore)*FeatureUnit, int64(w.BaseUncertainty)*FeatureUnit
	for i, both := range [...]int64{s0, s1, s2, s3, s4, s5, s6, s7} {
		low := int64(int32(both))
		first, second := max(low>>8+int64(w.Bias[2*i]), 0), max((both-low)>>40+int64(w.Bias[2*i+1]), 0)
		score += first*int64(w.Score[2*i]) + second*int64(w.Score[2*i+1])
		uncertainty += first*int64(w.Uncertainty[2*i]) + second*int64(w.Uncertainty[2*i+1])
	}
	const scale = FeatureUnit * WeightUnit / ScoreUnit
	return Estimate{int16(max(-Surest, min(score/scale, Surest))), int16(max(0, min(uncertainty/scale, Surest)))}
}

// Chance turns a score that is no proof into an expected result. It is never certain, even in whole percents.
func Chance(score int) float64 {
	return max(0.01, min(1/(1+math.Exp(-float64(score)/ScoreUnit)), 0.99))
}
