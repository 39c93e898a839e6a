package tictactoe

var classic = declare(Variant{
	id:      "classic",
	name:    "Classic",
	summary: "Get three in a row to win.",
	help: []string{
		"Take turns to mark a square. X goes first.",
		"Three of your marks in a row, a column or a diagonal win. A full board with no line is a draw.",
	},
	example: []Square{0, 1, 4, 6, 8},
	size:    3,
	line:    3,
	rules:   inARow{},

	search:       SolvedSearch,
	presentation: PlainGrid,
})
