package train

import (
	"math"

	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/model"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A policy is the priors' part of a model, fitted by softmax regression. In its vectors, a stance's
// weight is the sum of its own, at 2×stance + whose, and of one that all stances share.
type policy struct {
	kinds    kindTable
	nearness [model.Spans]parameter
}

const allStances = 2 * int(model.Stances)

func newPolicy() *policy {
	p := new(policy)
	for term := range terms {
		p.kinds.scale[term] = 1
	}
	return p
}

func forStance(v *vector, stance model.Stance, whose int) float32 {
	return v[2*int(stance)+whose] + v[allStances+whose]
}

// chances returns that of each of a lesson's options to be the one chosen.
func (p *policy) chances(l *lesson, buffer *[tictactoe.MaxSquares]float32) []float32 {
	chances, total := buffer[:len(l.options)], float32(0)
	for i, o := range l.options {
		var logit float32
		for whose := range 2 {
			logit += forStance(&p.kinds.weights[o.kinds[whose]], l.stance, whose) + forStance(&p.nearness[o.spans[whose]].weights, l.stance, whose)
		}
		chances[i] = float32(math.Exp(float64(logit)))
		total += chances[i]
	}
	for i := range chances {
		chances[i] /= total
	}
	return chances
}

func (p *policy) learn(batch []*lesson, fraction float32) {
	rate := 0.015 * fraction
	var buffer [tictactoe.MaxSquares]float32
	for _, l := range batch {
		for i, miss := range p.chances(l, &buffer) {
			if i == 0 {
				miss--
			}
			for whose := range 2 {
				for _, slopes := range [...]*vector{&p.kinds.slopes[l.options[i].kinds[whose]], &p.nearness[l.options[i].spans[whose]].slopes} {
					slopes[2*int(l.stance)+whose] += miss
					slopes[allStances+whose] += miss
				}
			}
		}
	}
	p.kinds.step(rate)
	for span := range p.nearness {
		p.nearness[span].step(rate, 0)
	}
}

// surpriseOn returns the mean surprise at the chosen move, in bits.
func (p *policy) surpriseOn(lessons []lesson) float64 {
	var buffer [tictactoe.MaxSquares]float32
	var sum, choices float64
	for i := range lessons {
		if chances := p.chances(&lessons[i], &buffer); len(chances) > 0 {
			sum, choices = sum-math.Log2(float64(chances[0])), choices+1
		}
	}
	return sum / choices
}

func (p *policy) round(w *model.Weights) {
	const unit = model.Bit / math.Ln2
	for stance := range model.Stances {
		for whose := range 2 {
			for kind := range model.Kinds {
				w.Prior[stance][whose][kind] = whole(forStance(&p.kinds.weights[kind], stance, whose), unit)
			}
			for span := range model.Spans {
				w.Nearness[stance][whose][span] = whole(forStance(&p.nearness[span].weights, stance, whose), unit)
			}
		}
	}
}
