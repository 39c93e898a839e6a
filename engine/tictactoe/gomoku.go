package tictactoe

var gomoku = declare(Variant{
	id:        "gomoku",
	example:   []Square{112, 113, 98, 97, 126, 128, 96, 80, 84, 70, 140},
	size:      15,
	line:      5,
	exactLine: true,
	rules:     inARow{},

	search:       InARowSearch,
	presentation: PlainGrid,
})
