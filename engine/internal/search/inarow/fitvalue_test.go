//go:build arena

package inarow

import (
	"math"
	"math/rand/v2"
	"testing"
)

// A network is the evaluation's part of a model, in one row of real numbers.
type network [traits*terms + units*unitSize + 1]float64

const unitSize = 2*traits + 2 // in, bias, out

func (n *network) trait(i int) *[terms]float64 { return (*[terms]float64)(n[i*terms:]) }
func (n *network) unit(i int) *[unitSize]float64 {
	return (*[unitSize]float64)(n[traits*terms+i*unitSize:])
}
func (n *network) tempo() *float64 { return &n[len(n)-1] }

// termCounts says how often each term occurs in a position, for the mover and the opponent.
type termCounts [2][terms]float32

// learn returns the error of the network's estimate, and adds the cross-entropy's gradient to slope.
func (n *network) learn(x *termCounts, result float64, slope *network) float64 {
	var totals, blame [2 * traits]float64
	for i := range totals {
		weights, sum := n.trait(i%traits), 0.0
		for term, count := range &x[i/traits] {
			sum += weights[term] * float64(count)
		}
		totals[i] = sum
	}
	var active [units]float64
	logit := *n.tempo()
	for i := range active {
		u := n.unit(i)
		sum := u[2*traits]
		for k, total := range totals {
			sum += u[k] * total
		}
		active[i] = max(sum, 0)
		logit += active[i] * u[2*traits+1]
	}
	miss := 1/(1+math.Exp(-logit)) - result
	*slope.tempo() += miss
	for i, a := range active {
		if a == 0 {
			continue
		}
		u, g := n.unit(i), slope.unit(i)
		back := miss * u[2*traits+1]
		g[2*traits] += back
		g[2*traits+1] += miss * a
		for k, total := range totals {
			g[k] += back * total
			blame[k] += back * u[k]
		}
	}
	for i, b := range blame {
		g := slope.trait(i % traits)
		for term, count := range &x[i/traits] {
			g[term] += b * float64(count)
		}
	}
	return miss
}

// standardCounts returns the examples' counts less their means, and divided by their spreads.
func standardCounts(examples []example) (counts []termCounts, mean, spread [terms]float64) {
	places, counts := termsOf(), make([]termCounts, len(examples))
	for i := range examples {
		for _, both := range examples[i].stars {
			for whose, s := range both {
				for _, term := range places[0][s] {
					counts[i][whose][term]++
				}
			}
		}
	}
	each := func(visit func(term int, count *float32)) {
		for i := range counts {
			for term := range terms {
				visit(term, &counts[i][0][term])
				visit(term, &counts[i][1][term])
			}
		}
	}
	n := float64(2 * len(counts))
	each(func(term int, count *float32) { mean[term] += float64(*count) / n })
	each(func(term int, count *float32) {
		*count -= float32(mean[term])
		spread[term] += float64(*count**count) / n
	})
	for term, variance := range spread {
		spread[term] = math.Sqrt(variance + 1) // The 1 keeps rare terms from counting for much.
	}
	each(func(term int, count *float32) { *count /= float32(spread[term]) })
	return counts, mean, spread
}

// fitValue fits the evaluation to the examples' results by Adam, and keeps the last twentieth aside to check it.
func fitValue(t *testing.T, examples []example, m *model) {
	const passes, batch, rate, decay = 30, 128, 0.006, 0.02
	counts, mean, spread := standardCounts(examples)
	random, taught := rand.New(rand.NewPCG(0, 0)), len(examples)*19/20
	var n, slope, momentum, variance network
	for i := range n {
		n[i], variance[i] = random.NormFloat64()*0.3, 1
		if i < traits*terms {
			n[i] /= 10
		}
	}
	for pass := range passes {
		step := rate * float64(passes-pass) / passes
		for seen, i := range random.Perm(taught) {
			if n.learn(&counts[i], examples[i].result, &slope); seen%batch < batch-1 {
				continue
			}
			for k, g := range slope {
				momentum[k] += (g - momentum[k]) * 0.1
				variance[k] += (g*g - variance[k]) * 0.002
				n[k] -= step * (momentum[k]/math.Sqrt(variance[k]+1e-6) + decay*n[k])
			}
			slope = network{}
		}
	}

	whole := func(w float64) int { return int(math.Round(w * weightUnit)) }
	for trait := range traits {
		origin := 0.0
		for term, w := range n.trait(trait) {
			m.traits[trait][term] = whole(w / spread[term])
			origin -= float64(m.traits[trait][term]) * mean[term]
		}
		m.origin[trait] = int(math.Round(origin))
	}
	for i := range m.hidden {
		u := n.unit(i)
		for k := range 2 * traits {
			m.hidden[i].in[k] = whole(u[k])
		}
		m.hidden[i].bias, m.hidden[i].out = whole(u[2*traits]), whole(u[2*traits+1])
	}
	m.tempo = whole(*n.tempo())

	j, squaredError := newJudge(m), 0.0
	for _, e := range examples[taught:] {
		var c chart
		for at, both := range e.stars {
			c.stars[at] = uint32(both[0]) | uint32(both[1])<<16
		}
		miss := fittedChance(j.evaluate(&c, maxSquares, 0)) - e.result
		squaredError += miss * miss
	}
	t.Logf("value: root mean squared error %.4f on positions kept aside", math.Sqrt(squaredError/float64(len(examples)-taught)))
}
