package inarow

import "math"

// Expert judges Five in a Row by the stars on its empty squares, with weights that are fitted to
// games: see fit_test.go. A star weighs the sum of a term for each of its shapes and each pair of them.
//
// For the evaluation, a star has a weight in each of a few traits. Both sides' totals go through one
// hidden layer, because they do not simply add up: an attack counts for little if the other comes first.

const (
	terms  = (shapes - 1) * (shapes + 2) / 2 // the shapes but noShape, and their pairs
	traits = 4                               // as many 16-bit totals as one word can add up
	units  = 12                              // in the hidden layer

	weightUnit = 1024 // the weight that stands for 1
	scoreUnit  = 256  // the score, or the appeal, that multiplies odds by e
)

// A model holds the weights. Wherever there is a pair, the mover's come first.
type model struct {
	traits [traits][terms]int
	origin [traits]int // where each total starts
	hidden [units]unit
	tempo  int           // the worth of having the move
	appeal [2][terms]int // adds to the odds that the square is the best move
}

// A unit adds to the score once the weighted sum of the totals and its bias is positive.
type unit struct {
	in        [2 * traits]int
	bias, out int
}

// eachTerm visits the index of each weight that counts towards a star.
func (s star) eachTerm(visit func(term int)) {
	digits := [...]int{int(s % 10), int(s / 10 % 10), int(s / 100 % 10), int(s / 1000)}
	for i, a := range digits {
		if a == 0 {
			continue
		}
		visit(a - 1)
		for _, b := range digits[:i] {
			if high, low := max(a, b), min(a, b); low > 0 {
				visit(shapes - 1 + high*(high-1)/2 + low - 1)
			}
		}
	}
}

// A judge is a model, summed for every star. Its tables are rounded up in size to spare bounds checks.
type judge struct {
	*model
	start   int64
	packed  [judgeSize]int64 // the traits, 16 bits apart
	appeal  [2][judgeSize]int16
	forcing [judgeSize]bool // playing on the star makes a three or a four
}

const judgeSize = 1 << 14

func newJudge(m *model) *judge {
	j := &judge{model: m}
	for trait, origin := range m.origin {
		j.start += int64(origin) << (16 * trait)
	}
	for s := range star(stars) {
		j.forcing[s] = shape(max(s%10, s/10%10, s/100%10, s/1000)) > threeShape
		s.eachTerm(func(term int) {
			for trait := range traits {
				j.packed[s] += int64(m.traits[trait][term]) << (16 * trait)
			}
			for whose := range 2 {
				j.appeal[whose][s] += int16(m.appeal[whose][term])
			}
		})
	}
	return j
}

// evaluate estimates a position for the mover.
func (j *judge) evaluate(c *chart, squares int, mover side) int {
	mine, theirs := j.start, j.start
	for _, both := range c.stars[:squares] {
		mine += j.packed[both%judgeSize]
		theirs += j.packed[both>>16%judgeSize]
	}
	if mover != 0 {
		mine, theirs = theirs, mine
	}
	m0, m1, m2, m3 := unpack(mine)
	t0, t1, t2, t3 := unpack(theirs)
	sum := j.tempo * weightUnit
	for i := range j.hidden {
		u := &j.hidden[i]
		in := u.in[0]*m0 + u.in[1]*m1 + u.in[2]*m2 + u.in[3]*m3 + u.in[4]*t0 + u.in[5]*t1 + u.in[6]*t2 + u.in[7]*t3
		sum += max(in/weightUnit+u.bias, 0) * u.out
	}
	return max(likelyLoss/2, min(sum/(weightUnit*weightUnit/scoreUnit), -likelyLoss/2))
}

// unpack parts four signed totals. The offset keeps a negative one from borrowing from the next.
func unpack(totals int64) (a, b, c, d int) {
	u := uint64(totals) + 0x8000_8000_8000_8000
	return int(u&0xffff) - 0x8000, int(u>>16&0xffff) - 0x8000, int(u>>32&0xffff) - 0x8000, int(u>>48) - 0x8000
}

// fittedChance turns a judge's score into an expected result.
func fittedChance(score int) float64 {
	if max(score, -score) > provenScore {
		return chance(score)
	}
	// Only a proof may be shown as certain, even in whole percents.
	return max(0.01, min(1/(1+math.Exp(-float64(score)/scoreUnit)), 0.99))
}
