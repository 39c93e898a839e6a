package five

import "math/bits"

// packed holds a signed number for each feature, 16 bits apart, so that one addition serves four.
type packed [features / 4]int64

func pack(numbers *[features]int16) (p packed) {
	for i, n := range numbers {
		p[i/4] += int64(n) << (i % 4 * 16)
	}
	return p
}

// An evaluator is a model, arranged for speed: its terms are summed for every kind of star.
type evaluator struct {
	features [kinds]packed // first, so that none straddles a cache line
	model    *model
	kindOf   *[1 << 16]kind
	origin   packed
	in       [8][4][units / 2]int64 // by word and lane; two units to a word, so that one multiplication serves both
	prior    [stances][2][kinds]int16
	nearness [stances][2][squares + 1][128]int16 // by the last move, which is squares if there is none
}

func newEvaluator(m *model) *evaluator {
	kindOf, examples := classify()
	ev := &evaluator{model: m, kindOf: kindOf, origin: pack(&m.origin)}
	for k, s := range examples {
		var sum [features]int16
		s.eachTerm(func(term int) {
			for feature, weight := range &m.features[term] {
				sum[feature] += weight
			}
			for i := range 2 * stances {
				ev.prior[i/2][i%2][k] += m.prior[i/2][i%2][term]
			}
		})
		ev.features[k] = pack(&sum)
	}
	for i, weights := range m.in {
		for unit, weight := range weights {
			ev.in[i/4][i%4][unit/2] += int64(weight) << (unit % 2 * 32)
		}
	}
	for last := range squares {
		for at := range squares {
			apart := span(last, at)
			for i := range 2 * stances {
				ev.nearness[i/2][i%2][last][at] = m.nearness[i/2][i%2][apart]
			}
		}
	}
	return ev
}

// An estimate is a score, and how far from it a search is likely to end up.
type estimate struct{ score, uncertainty int16 }

// evaluate estimates a position for the mover.
func (ev *evaluator) evaluate(c *chart, mover side, o outlook) estimate {
	const signs = 0x8000_8000_8000_8000
	var totals [8]uint64
	var positive uint64 // Only such totals count. Bit 16×lane + word is set for each.
	for whose := range 2 {
		for i, word := range &c.totals[(mover^side(whose))&1] {
			lanes := uint64(word) + signs // The offset keeps a negative total from borrowing from the next.
			totals[4*whose+i] = lanes
			positive |= lanes & signs >> (15 - 4*whose - i)
		}
	}
	var s0, s1, s2, s3, s4, s5, s6, s7 int64
	for ; positive != 0; positive &= positive - 1 {
		i := bits.TrailingZeros64(positive)
		x, in := int64(totals[i%8]>>(i&48)&0x7fff), &ev.in[i&7][i>>4&3]
		s0, s1, s2, s3 = s0+x*in[0], s1+x*in[1], s2+x*in[2], s3+x*in[3]
		s4, s5, s6, s7 = s4+x*in[4], s5+x*in[5], s6+x*in[6], s7+x*in[7]
	}
	m, out := ev.model, &ev.model.out[o]
	score, uncertainty := int64(m.tempo[o])*featureUnit, int64(m.uncertainty)*featureUnit
	for i, both := range [...]int64{s0, s1, s2, s3, s4, s5, s6, s7} {
		low := int64(int32(both))
		a, b := max(low>>8+int64(m.bias[2*i]), 0), max((both-low)>>40+int64(m.bias[2*i+1]), 0)
		score += a*int64(out[2*i]) + b*int64(out[2*i+1])
		uncertainty += a*int64(m.uncertaintyOut[2*i]) + b*int64(m.uncertaintyOut[2*i+1])
	}
	const scale = featureUnit * weightUnit / scoreUnit
	return estimate{int16(max(-surest, min(score/scale, surest))), int16(max(0, min(uncertainty/scale, surest)))}
}
