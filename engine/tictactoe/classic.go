package tictactoe

var classic = declare(Variant{
	id:      "classic",
	example: []Square{0, 1, 4, 6, 8},
	size:    3,
	line:    3,
	rules:   inARow{},

	search:       SolvedSearch,
	presentation: PlainGrid,
})
