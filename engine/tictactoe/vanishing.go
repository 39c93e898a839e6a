package tictactoe

var vanishing = declare(Variant{
	id:        "vanishing",
	example:   []Square{0, 4, 2, 1, 7, 3},
	size:      3,
	line:      3,
	moveLimit: 60,
	rules:     vanishingMarks{},

	search:       SolvedSearch,
	presentation: FadingMarks,
})

// marksKept is how many marks each side has on the board, at most.
const marksKept = 3

type vanishingMarks struct{ inARow }

func (r vanishingMarks) settle(p Position) Position {
	if oldest, found := p.Earlier(2 * marksKept); found {
		p.marks[oldest] = Empty
	}
	return r.inARow.settle(p)
}

// Fading returns the mark that the next move will take away, if it will take one.
func (p Position) Fading() (Square, bool) {
	if p.variant.MarksKept() == 0 || p.Over() {
		return 0, false
	}
	return p.Earlier(2*marksKept - 1)
}
