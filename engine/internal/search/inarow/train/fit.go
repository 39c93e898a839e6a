package train

import (
	"math"
	"math/rand/v2"
)

// A vector is the unit in which weights are held, since the features and the hidden units are each that many.
type vector [16]float32

// addScaled adds x times from. Fitting spends most of its time here.
func (v *vector) addScaled(from *vector, x float32) {
	for i := 0; i < len(v); i += 4 {
		t, f := (*[4]float32)(v[i:]), (*[4]float32)(from[i:])
		t[0], t[1], t[2], t[3] = t[0]+x*f[0], t[1]+x*f[1], t[2]+x*f[2], t[3]+x*f[3]
	}
}

// A parameter is some weights, the slopes of the loss that are summed for them, and what the Adam optimiser remembers of those.
type parameter struct{ weights, slopes, momentum, variance vector }

// step is Adam's, with weight decay. It clears the slopes.
func (p *parameter) step(rate, decay float32) {
	for i, slope := range &p.slopes {
		p.momentum[i] += (slope + 1e-9 - p.momentum[i]) * 0.1 // The 1e-9 keeps away subnormal numbers, which are slow.
		p.variance[i] += (slope*slope + 1e-2 - p.variance[i]) * 0.01
		p.weights[i] -= rate * (p.momentum[i]/float32(math.Sqrt(float64(p.variance[i]))) + decay*p.weights[i])
	}
	p.slopes = vector{}
}

// A learner takes one step down the slope of its loss on a batch, at a fraction of its full rate.
type learner interface {
	learn(batch []*lesson, fraction float32)
}

// fit goes through the lessons a few times, ever more slowly. More passes would learn the games by heart.
func fit(l learner, lessons []lesson, random *rand.Rand) {
	const passes, batch = 3, 512
	var order []*lesson
	for range passes {
		for _, i := range random.Perm(len(lessons)) {
			order = append(order, &lessons[i])
		}
	}
	for i := 0; i+batch <= len(order); i += batch {
		l.learn(order[i:i+batch], 1-float32(i)/float32(len(order)))
	}
}

func whole(weight float32, unit float64) int16 {
	return int16(max(-math.MaxInt16, min(math.Round(float64(weight)*unit), math.MaxInt16)))
}
