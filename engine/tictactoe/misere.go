package tictactoe

var misere = declare(Variant{
	id:      "misere",
	example: []Square{4, 0, 8, 1, 6, 2},
	size:    3,
	line:    3,
	rules:   losingLine{},

	search:       SolvedSearch,
	presentation: PlainGrid,
})

type losingLine struct{ inARow }

func (r losingLine) settle(p Position) Position {
	p = r.inARow.settle(p)
	if maker := p.outcome.Winner(); maker != Empty {
		p.outcome = winFor(maker.Other())
	}
	return p
}
