package tictactoe

var vanishing = declare(Variant{
	id:      "vanishing",
	name:    "Vanishing",
	summary: "You keep only three marks: the oldest fades away.",
	help: []string{
		"Three in a row wins, but each side keeps only three marks. Your fourth takes away your oldest, and only then does a line count.",
		"The mark that is about to go is drawn faded, and you can't play on its square yet. After 60 moves in all, the game is a draw.",
	},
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
