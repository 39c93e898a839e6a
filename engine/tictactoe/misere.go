package tictactoe

var misere = declare(Variant{
	id:      "misere",
	name:    "Misère",
	summary: "Back to front: three in a row loses.",
	help: []string{
		"Take turns to mark a square. X goes first.",
		"Whoever makes a line of three of their own marks loses. Keep out of trouble, and leave the other player no safe square.",
	},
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
