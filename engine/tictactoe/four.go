package tictactoe

var four = declare(Variant{
	id:      "four",
	example: []Square{12, 7, 8, 13, 16, 6, 20},
	size:    5,
	line:    4,
	rules:   inARow{},

	search:       InARowSearch,
	presentation: PlainGrid,
})
