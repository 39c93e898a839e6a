package train

import (
	"math"
	"math/rand/v2"

	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/model"
)

// A valueNetwork is the evaluation's part of a model, in real numbers.
type valueNetwork struct {
	features kindTable
	// mean is how often a side has each kind. Counts are taken from it, which makes fitting much quicker.
	mean                             [model.Kinds]float32
	hidden                           [2 * model.Features]parameter
	origin, bias, score, uncertainty parameter
	bases                            parameter // of the score, and of the uncertainty
}

// newValueNetwork has random weights, and takes its scales from some lessons.
func newValueNetwork(lessons []lesson, random *rand.Rand) *valueNetwork {
	n, sides := new(valueNetwork), float64(2*len(lessons))
	var sums, squares [terms]float64
	for _, l := range lessons {
		for _, counts := range l.counts {
			times := map[int]float64{}
			for _, c := range counts {
				n.mean[c.kind] += float32(float64(c.times) / sides)
				for _, term := range termsOf[c.kind] {
					times[term] += float64(c.times)
				}
			}
			for term, x := range times {
				sums[term], squares[term] = sums[term]+x, squares[term]+x*x
			}
		}
	}
	randomise := func(p *parameter, spread float64) {
		for i := range p.weights {
			p.weights[i] = float32(random.NormFloat64() * spread)
		}
	}
	for term := range terms {
		mean := sums[term] / sides
		n.features.scale[term] = float32(1 / math.Sqrt(squares[term]/sides-mean*mean+1)) // The 1 keeps rare terms from counting for much.
		if term < sharedTerms {
			randomise(&n.features.terms[term], 0.05)
		} else {
			n.features.scale[term] /= 2
		}
	}
	n.features.sum()
	for i := range n.hidden {
		randomise(&n.hidden[i], 0.2)
	}
	randomise(&n.score, 0.2)
	return n
}

// start returns the totals of a side that has no squares.
func (n *valueNetwork) start() vector {
	start := n.origin.weights
	for kind, mean := range &n.mean {
		start.addScaled(&n.features.weights[kind], -mean)
	}
	return start
}

// A pass is the network's working for one lesson.
type pass struct {
	totals             [2]vector
	units              vector
	logit, uncertainty float32
}

func (n *valueNetwork) forward(l *lesson, start *vector) pass {
	p := pass{totals: [2]vector{*start, *start}, units: n.bias.weights, logit: n.bases.weights[0], uncertainty: n.bases.weights[1]}
	for whose, counts := range l.counts {
		for _, c := range counts {
			p.totals[whose].addScaled(&n.features.weights[c.kind], float32(c.times))
		}
		for feature, total := range &p.totals[whose] {
			if total > 0 {
				p.units.addScaled(&n.hidden[whose*model.Features+feature].weights, total)
			}
		}
	}
	for unit, h := range &p.units {
		p.logit += max(h, 0) * n.score.weights[unit]
		p.uncertainty += max(h, 0) * n.uncertainty.weights[unit]
	}
	return p
}

func (p *pass) miss(l *lesson) float32 { return float32(1/(1+math.Exp(-float64(p.logit)))) - l.result }

// backward adds the slopes of the score's cross-entropy, and of the uncertainty's squared error, which counts for less.
func (n *valueNetwork) backward(l *lesson, p *pass) {
	gap := max(-3, min(p.logit, 3)) - float32(max(-3, min(math.Log(float64(l.soon/(1-l.soon))), 3)))
	miss, uncertaintyMiss := p.miss(l), (p.uncertainty-max(gap, -gap))/25
	n.bases.slopes[0] += miss
	n.bases.slopes[1] += uncertaintyMiss
	var unitSlopes vector
	for unit, h := range &p.units {
		if h > 0 {
			unitSlopes[unit] = miss*n.score.weights[unit] + uncertaintyMiss*n.uncertainty.weights[unit]
			n.score.slopes[unit] += miss * h
			n.uncertainty.slopes[unit] += uncertaintyMiss * h
		}
	}
	n.bias.slopes.addScaled(&unitSlopes, 1)
	for whose, counts := range l.counts {
		var totalSlopes vector
		for feature, total := range &p.totals[whose] {
			if row := &n.hidden[whose*model.Features+feature]; total > 0 {
				row.slopes.addScaled(&unitSlopes, total)
				for unit, weight := range &row.weights {
					totalSlopes[feature] += unitSlopes[unit] * weight
				}
			}
		}
		n.origin.slopes.addScaled(&totalSlopes, 1)
		for _, c := range counts {
			n.features.slopes[c.kind].addScaled(&totalSlopes, float32(c.times))
		}
	}
}

func (n *valueNetwork) learn(batch []*lesson, fraction float32) {
	const decay = 0.02
	rate, start := 0.007*fraction, n.start()
	for _, l := range batch {
		p := n.forward(l, &start)
		n.backward(l, &p)
	}
	for kind, mean := range &n.mean {
		n.features.slopes[kind].addScaled(&n.origin.slopes, -mean)
	}
	n.features.step(rate)
	for i := range n.hidden {
		n.hidden[i].step(rate, decay)
	}
	for _, p := range [...]*parameter{&n.origin, &n.bias, &n.score, &n.uncertainty, &n.bases} {
		p.step(rate, decay)
	}
}

// errorOn returns the root mean squared error of the expected score.
func (n *valueNetwork) errorOn(lessons []lesson) float64 {
	sum, start := 0.0, n.start()
	for i := range lessons {
		p := n.forward(&lessons[i], &start)
		sum += math.Pow(float64(p.miss(&lessons[i])), 2)
	}
	return math.Sqrt(sum / float64(len(lessons)))
}

// round writes the network into weights, which take the counts as they come.
func (n *valueNetwork) round(w *model.Weights) {
	for feature, origin := range n.origin.weights {
		for kind, mean := range &n.mean {
			w.Features[kind][feature] = whole(n.features.weights[kind][feature], model.FeatureUnit)
			origin -= float32(w.Features[kind][feature]) / model.FeatureUnit * mean
		}
		w.Origin[feature] = whole(origin, model.FeatureUnit)
	}
	for unit := range model.Units {
		for i := range n.hidden {
			w.Hidden[i][unit] = whole(n.hidden[i].weights[unit], model.WeightUnit)
		}
		w.Bias[unit] = whole(n.bias.weights[unit], model.FeatureUnit)
		w.Score[unit] = whole(n.score.weights[unit], model.WeightUnit)
		w.Uncertainty[unit] = whole(n.uncertainty.weights[unit], model.WeightUnit)
	}
	w.BaseScore, w.BaseUncertainty = whole(n.bases.weights[0], model.WeightUnit), whole(n.bases.weights[1], model.WeightUnit)
}
