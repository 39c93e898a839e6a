//go:build arena

package five

import "math"

// adam is the optimiser of that name, with weight decay, over rows of weights.
type adam struct {
	rows  []row
	decay float32
	steps float64
}

type row struct{ weights, slopes, momentum, variance []float32 }

// add takes on some weights, and the slopes of the loss that are summed for them between steps.
func (a *adam) add(weights, slopes []float32) {
	a.rows = append(a.rows, row{weights, slopes, make([]float32, len(weights)), make([]float32, len(weights))})
}

func (a *adam) step(rate float32) {
	const forgetting = 0.002
	a.steps++
	filled := float32(1 - math.Pow(1-forgetting, a.steps))
	for _, r := range a.rows {
		for i, slope := range r.slopes {
			r.momentum[i] += (slope + 1e-9 - r.momentum[i]) * 0.1 // The 1e-9 keeps away subnormal numbers, which are slow.
			r.variance[i] += (slope*slope + 1e-4 - r.variance[i]) * forgetting
			r.weights[i] -= rate * (r.momentum[i]/float32(math.Sqrt(float64(r.variance[i]/filled))) + a.decay*r.weights[i])
		}
		clear(r.slopes)
	}
}

func whole(weight float32, unit float64) int16 { return int16(math.Round(float64(weight) * unit)) }
