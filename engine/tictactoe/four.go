package tictactoe

var four = declare(Variant{
	id:      "four",
	name:    "Four in a Row",
	summary: "A 5×5 board, where it takes four to win.",
	help: []string{
		"Take turns to mark any empty square. X goes first.",
		"Four or more of your marks in a row, a column or a diagonal win. A full board with no line is a draw.",
	},
	example: []Square{12, 7, 8, 13, 16, 6, 20},
	size:    5,
	line:    4,
	rules:   inARow{},

	search:       InARowSearch,
	presentation: PlainGrid,
})
