package train

import (
	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/board"
	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/model"
)

// Most kinds are too rare to be fitted alone. So a kind's weights are a sum of terms that it shares with
// others, one for each of its shapes and each pair of them, and of one term of its own.
const (
	sharedTerms = board.ShapeCount * board.ShapeCount
	terms       = sharedTerms + model.Kinds
)

// termsOf lists each kind's terms. Kind 0, which a taken square has, has none.
var termsOf = func() (termsOf [model.Kinds][]int) {
	_, examples := model.Classify()
	for kind, shapes := range examples[1:] {
		list := []int{sharedTerms + kind + 1}
		for direction := range 4 {
			a := int(shapes.Along(direction)) // An example's shapes are in falling order.
			for other := direction + 1; other < 4 && shapes.Along(other) != board.NoShape; other++ {
				list = append(list, a*board.ShapeCount+int(shapes.Along(other)))
			}
			if a != 0 {
				list = append(list, a*board.ShapeCount)
			}
		}
		termsOf[kind+1] = list
	}
	return termsOf
}()

// A kindTable has a vector of weights for each kind.
type kindTable struct {
	terms [terms]parameter
	// scale multiplies each term, so that a step in a common one changes no more than a step in a rare one.
	scale [terms]float32
	// weights are the sums of the terms, and slopes those of the loss.
	weights, slopes [model.Kinds]vector
}

// step passes the slopes on to the terms, and sums those again. A kind's own term decays fast, so it stays small unless many lessons agree.
func (t *kindTable) step(rate float32) {
	for kind, list := range &termsOf {
		if t.slopes[kind] != (vector{}) {
			for _, term := range list {
				t.terms[term].slopes.addScaled(&t.slopes[kind], t.scale[term])
			}
			t.slopes[kind] = vector{}
		}
	}
	for term := range t.terms {
		if term < sharedTerms {
			t.terms[term].step(rate, 0.02)
		} else {
			t.terms[term].step(rate, 0.7)
		}
	}
	t.sum()
}

func (t *kindTable) sum() {
	for kind, list := range &termsOf {
		t.weights[kind] = vector{}
		for _, term := range list {
			t.weights[kind].addScaled(&t.terms[term].weights, t.scale[term])
		}
	}
}
