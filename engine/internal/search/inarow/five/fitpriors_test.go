//go:build arena

package five

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// An option is a move as its prior sees it: the mover's star and last move, and then the opponent's.
type option struct {
	kinds [2]kind
	spans [2]uint8
}

// choicesOf returns, by stance, the options in each position that is not lost. The search chose the first.
func choicesOf(s *search, games [][]turn) (choices [stances][][]option) {
	s.eachLesson(games, func(l lesson) {
		if l.best == unsearched || l.chance == 0 || s.ply < 2 {
			return
		}
		options, found := make([]option, 0, squares), false
		for moves := s.candidates(); moves.any(); moves = moves.rest() {
			var o option
			at := moves.first()
			for whose := range side(2) {
				o.kinds[whose] = s.chart().cells[at][s.turn^whose].kind
				o.spans[whose] = uint8(span(int(s.lastMove(2-int(whose))), int(at)))
			}
			if o.kinds == [2]kind{} {
				continue
			}
			if options = append(options, o); at == square(l.best) {
				options[0], options[len(options)-1], found = o, options[0], true
			}
		}
		if found && len(options) > 1 {
			choices[l.stance] = append(choices[l.stance], slices.Clone(options))
		}
	})
	return choices
}

// fitPriors fits each stance's priors to the moves that the search chose.
func fitPriors(t *testing.T, m *model, games [][]turn) {
	const unit = bit / math.Ln2
	for st, choices := range choicesOf(&search{evaluator: newEvaluator(m)}, games) {
		var weights [2][terms + spans]float32
		for whose := range weights {
			for i, weight := range slices.Concat(m.prior[st][whose][:], m.nearness[st][whose][:]) {
				weights[whose][i] = float32(weight) / unit
			}
		}
		t.Logf("priors in stance %d: a surprise of %.3f bits in %d positions", st, regress(&weights, choices), len(choices))
		for whose, w := range weights {
			for term := range terms {
				m.prior[st][whose][term] = whole(w[term], unit)
			}
			for apart := range spans {
				m.nearness[st][whose][apart] = whole(w[terms+apart], unit)
			}
		}
	}
}

// regress is softmax regression. It improves each side's weights, for the terms and then the spans, and returns the mean surprise.
func regress(weights *[2][terms + spans]float32, choices [][]option) (surprise float64) {
	const steps, batch, rate = 800, 128, 0.006
	_, examples := classify()
	var termsOf [kinds][]int
	for k, s := range examples {
		s.eachTerm(func(term int) { termsOf[k] = append(termsOf[k], term) })
	}
	var slopes [2][terms + spans]float32
	optimiser, random := adam{decay: 0.002}, rand.New(rand.NewPCG(0, 0))
	optimiser.add(weights[0][:], slopes[0][:])
	optimiser.add(weights[1][:], slopes[1][:])
	for step := range steps {
		for range batch {
			options := choices[random.IntN(len(choices))]
			var odds [squares]float64
			total := 0.0
			for i, o := range options {
				var logit float32
				for whose := range weights {
					logit += weights[whose][terms+int(o.spans[whose])]
					for _, term := range termsOf[o.kinds[whose]] {
						logit += weights[whose][term]
					}
				}
				odds[i] = math.Exp(float64(logit))
				total += odds[i]
			}
			surprise += (math.Log2(total/odds[0]) - surprise) / (100 * batch)
			odds[0] -= total
			for i, o := range options {
				miss := float32(odds[i] / total)
				for whose := range slopes {
					slopes[whose][terms+int(o.spans[whose])] += miss
					for _, term := range termsOf[o.kinds[whose]] {
						slopes[whose][term] += miss
					}
				}
			}
		}
		optimiser.step(rate * float32(steps-step) / steps)
	}
	return surprise
}
