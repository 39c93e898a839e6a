package tictactoe

var five = declare(Variant{
	id:      "five",
	example: []Square{60, 61, 50, 49, 70, 72, 48, 36, 40, 30, 80},
	size:    11,
	line:    5,
	rules:   inARow{},

	search:       InARowSearch,
	presentation: PlainGrid,
})
