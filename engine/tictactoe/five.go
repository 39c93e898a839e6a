package tictactoe

var five = declare(Variant{
	id:      "five",
	name:    "Five in a Row",
	summary: "A big 11×11 board, with room for traps.",
	help: []string{
		"Take turns to mark any empty square. Five or more of your marks in a row, a column or a diagonal win.",
		"Four in a row with both ends open can't be stopped, so block a line while it is still three long.",
	},
	example: []Square{60, 61, 50, 49, 70, 72, 48, 36, 40, 30, 80},
	size:    11,
	line:    5,
	rules:   inARow{},

	search:       InARowSearch,
	presentation: PlainGrid,
})
