//go:build arena

package five

import (
	"math"
	"math/rand/v2"
	"testing"
)

// A sample is a position as the evaluation sees it: how often each term occurs, for the mover and the opponent.
type sample struct {
	counts       [2][]count
	outlook      outlook
	result, soon float32
}

type count struct{ term, times uint16 }

// A network is the evaluation's part of a model, in real numbers.
type network struct {
	features             [terms][features]float32
	origin               [features]float32
	in                   [2 * features][units]float32
	bias, uncertaintyOut [units]float32
	out                  [outlooks][units]float32
	tempo                [outlooks]float32
	uncertainty          [1]float32
}

// newNetwork reads a model's weights. It undoes what round does.
func newNetwork(m *model, sc *scaling) *network {
	n := new(network)
	for feature, origin := range m.origin {
		n.origin[feature] = float32(origin) / featureUnit
		for term := range terms {
			weight := float32(m.features[term][feature]) / featureUnit
			n.features[term][feature] = weight / sc.factor[term]
			n.origin[feature] += weight * sc.mean[term]
		}
	}
	for unit := range units {
		for i := range n.in {
			n.in[i][unit] = float32(m.in[i][unit]) / weightUnit
		}
		n.bias[unit] = float32(m.bias[unit]) / featureUnit
		n.uncertaintyOut[unit] = float32(m.uncertaintyOut[unit]) / weightUnit
	}
	for o := range outlooks {
		for unit, weight := range m.out[o] {
			n.out[o][unit] = float32(weight) / weightUnit
		}
		n.tempo[o] = float32(m.tempo[o]) / weightUnit
	}
	n.uncertainty[0] = float32(m.uncertainty) / weightUnit
	return n
}

func (n *network) rows() [][]float32 {
	rows := [][]float32{n.origin[:], n.bias[:], n.uncertaintyOut[:], n.tempo[:], n.uncertainty[:]}
	for o := range n.out {
		rows = append(rows, n.out[o][:])
	}
	for term := range n.features {
		rows = append(rows, n.features[term][:])
	}
	for i := range n.in {
		rows = append(rows, n.in[i][:])
	}
	return rows
}

// addScaled adds x times from to to. Fitting spends most of its time here.
func addScaled(to, from *[16]float32, x float32) {
	for i := 0; i < 16; i += 4 {
		t, f := (*[4]float32)(to[i:]), (*[4]float32)(from[i:])
		t[0], t[1], t[2], t[3] = t[0]+x*f[0], t[1]+x*f[1], t[2]+x*f[2], t[3]+x*f[3]
	}
}

// A scaling standardises the counts of each term, which vary from hundreds to almost never.
type scaling struct{ mean, factor [terms]float32 }

func newScaling(samples []sample) (sc scaling) {
	var sums, squared [terms]float64
	for _, s := range samples {
		for _, counts := range s.counts {
			for _, c := range counts {
				sums[c.term] += float64(c.times)
				squared[c.term] += float64(c.times) * float64(c.times)
			}
		}
	}
	for term := range terms {
		mean := sums[term] / float64(2*len(samples))
		variance := squared[term]/float64(2*len(samples)) - mean*mean
		sc.mean[term], sc.factor[term] = float32(mean), float32(1/math.Sqrt(variance+1)) // The 1 keeps rare terms from counting for much.
	}
	return sc
}

// start returns the totals of a position in which every count is 0. Most counts are, so it is worked out once a batch.
func (n *network) start(sc *scaling) [features]float32 {
	start := n.origin
	for term := range terms {
		addScaled(&start, &n.features[term], -sc.mean[term]*sc.factor[term])
	}
	return start
}

// learn adds the cross-entropy's gradient over a batch to slopes, and returns the sum of the squared errors.
func (n *network) learn(batch []sample, sc *scaling, slopes *network) (squaredError float64) {
	start := n.start(sc)
	for _, s := range batch {
		totals, hidden := [2][features]float32{start, start}, n.bias
		for whose, counts := range s.counts {
			for _, c := range counts {
				addScaled(&totals[whose], &n.features[c.term], float32(c.times)*sc.factor[c.term])
			}
			for feature, total := range &totals[whose] {
				addScaled(&hidden, &n.in[whose*features+feature], max(total, 0))
			}
		}
		logit, uncertainty := n.tempo[s.outlook], n.uncertainty[0]
		for unit, h := range &hidden {
			logit += max(h, 0) * n.out[s.outlook][unit]
			uncertainty += max(h, 0) * n.uncertaintyOut[unit]
		}
		miss := float32(1/(1+math.Exp(-float64(logit)))) - s.result
		squaredError += float64(miss * miss)

		gap := max(-3, min(logit, 3)) - float32(max(-3, min(math.Log(float64(s.soon/(1-s.soon))), 3)))
		uncertaintyMiss := (uncertainty - max(gap, -gap)) / 25
		slopes.uncertainty[0] += uncertaintyMiss
		var back [units]float32
		slopes.tempo[s.outlook] += miss
		for unit, h := range &hidden {
			if h > 0 {
				back[unit] = miss*n.out[s.outlook][unit] + uncertaintyMiss*n.uncertaintyOut[unit]
				slopes.uncertaintyOut[unit] += uncertaintyMiss * h
				slopes.out[s.outlook][unit] += miss * h
			}
		}
		addScaled(&slopes.bias, &back, 1)
		for whose, counts := range s.counts {
			var blame [features]float32
			for feature, total := range &totals[whose] {
				if total > 0 {
					addScaled(&slopes.in[whose*features+feature], &back, total)
					for unit, weight := range &n.in[whose*features+feature] {
						blame[feature] += back[unit] * weight
					}
				}
			}
			addScaled(&slopes.origin, &blame, 1)
			for _, c := range counts {
				addScaled(&slopes.features[c.term], &blame, float32(c.times)*sc.factor[c.term])
			}
		}
	}
	for term := range terms {
		addScaled(&slopes.features[term], &slopes.origin, -sc.mean[term]*sc.factor[term])
	}
	return squaredError
}

func samplesOf(s *search, games [][]turn) (samples []sample) {
	s.eachLesson(games, func(l lesson) {
		next := sample{outlook: l.outlook, result: float32(l.result), soon: float32(l.soon)}
		for whose := range side(2) {
			var times [terms]uint16
			for _, cells := range &s.chart().cells {
				cells[s.turn^whose].star.eachTerm(func(term int) { times[term]++ })
			}
			counts := make([]count, 0, terms)
			for term, n := range times {
				if n > 0 {
					counts = append(counts, count{uint16(term), n})
				}
			}
			next.counts[whose] = append([]count(nil), counts...)
		}
		samples = append(samples, next)
	})
	return samples
}

// fitValue moves the evaluation towards the results of some games, and checks it on others.
func fitValue(t *testing.T, m *model, games, others [][]turn) {
	const passes, batch, rate = 4, 256, 0.001 // More passes learn the games by heart.
	s, random := &search{evaluator: newEvaluator(m)}, rand.New(rand.NewPCG(0, 0))
	samples := samplesOf(s, games)
	sc := newScaling(samples)
	n, slopes := newNetwork(m, &sc), new(network)
	optimiser := adam{decay: 0.02}
	for i, weights := range n.rows() {
		optimiser.add(weights, slopes.rows()[i])
	}

	squaredError := 0.0
	for pass := range passes {
		random.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		squaredError = 0
		for i := 0; i+batch <= len(samples); i += batch {
			squaredError += n.learn(samples[i:i+batch], &sc, slopes)
			optimiser.step(rate * (1 - float32(pass*len(samples)+i)/float32(passes*len(samples))))
		}
	}
	t.Logf("value: root mean squared error %.4f on %d positions, and before %.4f on others", math.Sqrt(squaredError/float64(len(samples))), len(samples), valueError(m, others))
	n.round(m, &sc)
	t.Logf("value: %.4f on others", valueError(m, others))
}

func valueError(m *model, games [][]turn) float64 {
	s, sum, lessons := &search{evaluator: newEvaluator(m)}, 0.0, 0.0
	s.eachLesson(games, func(l lesson) {
		miss := chance(int(s.evaluator.evaluate(s.chart(), s.turn, l.outlook).score)) - l.result
		sum, lessons = sum+miss*miss, lessons+1
	})
	return math.Sqrt(sum / lessons)
}

// round writes the network into a model, which takes the counts as they come.
func (n *network) round(m *model, sc *scaling) {
	for feature, origin := range n.origin {
		for term := range terms {
			m.features[term][feature] = whole(n.features[term][feature]*sc.factor[term], featureUnit)
			origin -= float32(m.features[term][feature]) / featureUnit * sc.mean[term]
		}
		m.origin[feature] = whole(origin, featureUnit)
	}
	for unit := range units {
		for i := range n.in {
			m.in[i][unit] = whole(n.in[i][unit], weightUnit)
		}
		m.uncertaintyOut[unit] = whole(n.uncertaintyOut[unit], weightUnit)
		m.bias[unit] = whole(n.bias[unit], featureUnit)
	}
	m.uncertainty = whole(n.uncertainty[0], weightUnit)
	for o := range outlooks {
		for unit, weight := range n.out[o] {
			m.out[o][unit] = whole(weight, weightUnit)
		}
		m.tempo[o] = whole(n.tempo[o], weightUnit)
	}
}
